import { Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { tools } from './registry.ts';
import { Page } from './ui/Page.tsx';

export function App() {
  return (
    <Suspense fallback={<Page />}>
      <Switch>
        {tools.map(({ path, Screen }) => (
          <Route key={path} path={path} component={Screen} />
        ))}
      </Switch>
    </Suspense>
  );
}
