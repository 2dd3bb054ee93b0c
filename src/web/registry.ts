import type { ComponentType } from 'react';
import { republicTools } from './republic/tools.ts';

/** A page that needs no table, for people playing with the cardboard. */
export interface Tool {
  path: string;
  title: string;
  blurb: string;
  Screen: ComponentType;
}

export const tools: readonly Tool[] = republicTools;
