import { Component, type ReactNode, Suspense } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Failure } from './Failure.tsx';
import { isMissingCode } from './missing-code.ts';

interface LoadingProps {
  fallback?: ReactNode;
  /** For a dialog, whose failure is then shown in one. */
  onClose?(): void;
  children: ReactNode;
}

/** `Suspense` for lazy parts. One that cannot be fetched says so in its own place, and the rest of the page goes on. */
export class Loading extends Component<LoadingProps, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    const { fallback, onClose, children } = this.props;
    const { error } = this.state;
    if (error === null) return <Suspense fallback={fallback}>{children}</Suspense>;
    if (!isMissingCode(error)) throw error;
    if (!onClose) return <Failure error={error} />;
    return (
      <Dialog title="That did not load" onClose={onClose}>
        <Failure error={error} />
      </Dialog>
    );
  }
}
