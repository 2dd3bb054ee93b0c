import { lazy } from 'react';
import type { Tool } from '../registry.ts';

export const republicTools: Tool[] = [
  {
    path: '/statesman',
    title: 'Design a statesman',
    blurb: 'Three points, 48 abilities, and a card to print for the table.',
    Screen: lazy(async () => ({ default: (await import('./designer/DesignerPage.tsx')).DesignerPage })),
  },
  {
    path: '/assassination',
    title: 'Settle an assassination',
    blurb: 'The exact odds with two dice or one, then the roll and who pays for it.',
    Screen: lazy(async () => ({ default: (await import('./assassination/AssassinationPage.tsx')).AssassinationPage })),
  },
];
