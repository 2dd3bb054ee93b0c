import './styles/index.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { keepFocus } from './keep-focus.ts';
import { noteMissingCode } from './loading/missing-code.ts';
import { guardTaps } from './ui/guard/guard-taps.ts';

keepFocus();
guardTaps();
noteMissingCode();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
