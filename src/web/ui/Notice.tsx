import './Notice.css';
import type { ReactNode } from 'react';

export function Notice({ tone, children }: { tone: 'error' | 'warning' | 'good'; children: ReactNode }) {
  return (
    <div className={`notice notice-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}
