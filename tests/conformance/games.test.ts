import { games } from '../../src/games/registry.ts';
import { caesarProfile } from './caesar.ts';
import { conformanceSuite } from './suite.ts';

const profiles = { caesar: caesarProfile };

for (const game of games) conformanceSuite(game, profiles[game.id]);
