import { Component, type ReactNode } from 'react';
import { DeadEnd } from './DeadEnd.tsx';

/** Says so when a page fails to load or draw, where React alone would leave it blank. */
export class Breakdown extends Component<{ children: ReactNode; why?: string }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError() {
    return { broken: true };
  }

  override render() {
    if (!this.state.broken) return this.props.children;
    const { why = 'This page could not be shown. Reload it: your seats are safe.' } = this.props;
    return <DeadEnd title="A bad omen">{why}</DeadEnd>;
  }
}
