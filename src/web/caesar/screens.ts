import './caesar.css';
import { SEATS } from '../../games/caesar/rules.ts';
import type { Caesar } from '../../games/caesar/state.ts';
import type { GameScreens } from '../registry.ts';
import { Invitation } from './Invitation.tsx';
import { Launcher } from './Launcher.tsx';
import { Play } from './Play.tsx';
import { Rules } from './Rules.tsx';

export const caesarScreens: GameScreens<Caesar> = {
  id: 'caesar',
  title: 'Kill Caesar',
  fewestSeats: () => SEATS.min,
  party: true,
  Launcher,
  Invitation,
  Rules,
  Play,
};
