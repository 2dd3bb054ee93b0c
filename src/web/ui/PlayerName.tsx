import './PlayerName.css';
import { Mark } from './Mark.tsx';

export function PlayerName({ seat, name }: { seat: number; name: string }) {
  return (
    <span className="player-name" title={name}>
      <Mark seat={seat} />
      <bdi>{name}</bdi>
    </span>
  );
}
