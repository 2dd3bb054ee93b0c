import { useRef, useState } from 'react';
import { Button } from './Button.tsx';

export function CopyLink({ label, link }: { label: string; link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  function copy() {
    input.current?.select();
    // navigator.clipboard does not exist over plain HTTP on a home network.
    if (document.execCommand('copy')) setCopied(link);
  }

  return (
    <div className="setting">
      <input
        ref={input}
        className="input"
        aria-label={label}
        readOnly
        value={link}
        onFocus={(e) => e.target.select()}
      />
      <Button onClick={copy} aria-live="polite">
        {copied === link ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
