import { Server } from 'boardgame.io/dist/cjs/server.js';
import { killCaesar } from './game.js';

// Its `port` goes straight to Node's `listen`, which is the only way to keep it on loopback.
const { appServer } = await Server({ games: [killCaesar], origins: [] }).run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`Ready at http://127.0.0.1:${appServer.address().port}`);
