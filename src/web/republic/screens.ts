import { lazy } from 'react';
import type { RepublicTypes } from '../../games/republic/pages/rules.ts';
import type { GameScreens } from '../registry.ts';
import { caption } from './setup/caption.ts';
import { Invitation } from './setup/Invitation.tsx';
import { Launcher } from './setup/Launcher.tsx';
import { Summary } from './setup/Summary.tsx';
import { fewestSeats, noteOnSeats } from './setup/seating.ts';

export const republicScreens: GameScreens<RepublicTypes> = {
  id: 'republic',
  title: 'The Republic of Rome',
  fewestSeats,
  noteOnSeats,
  Launcher,
  Invitation,
  Summary,
  caption,
  long: true,
  Rules: lazy(async () => ({ default: (await import('./help/Guide.tsx')).Guide })),
  Play: lazy(async () => ({ default: (await import('./table/Play.tsx')).Play })),
};

export const guidePage = {
  path: '/guide',
  Screen: lazy(async () => ({ default: (await import('./setup/GuidePage.tsx')).GuidePage })),
};
