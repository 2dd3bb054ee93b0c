import { encode } from 'uqr';

export function QrCode({ link, label, size }: { link: string; label: string; size: string }) {
  const code = encode(link, { border: 3, ecc: 'M' });
  const dots = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  // Dark on light in either theme: not every camera reads the reverse.
  return (
    <svg style={{ width: size, height: size }} viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label}>
      <rect width={code.size} height={code.size} rx="1.5" fill="var(--ivory)" />
      <path d={dots} fill="var(--soot)" shapeRendering="crispEdges" />
    </svg>
  );
}
