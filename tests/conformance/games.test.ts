import { games } from '../../src/games/registry.ts';
import { caesarProfile } from './caesar.ts';
import { republicProfile } from './republic.ts';
import { conformanceSuite } from './suite.ts';

const profiles = { caesar: caesarProfile, republic: republicProfile };

for (const game of games) conformanceSuite(game, profiles[game.id]);
