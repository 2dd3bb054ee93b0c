import { io } from 'socket.io-client';
import { post } from '../hosts.js';
import { Party } from '../party.js';
import { SEATS } from '../rules.js';
import { move } from './game.js';

/** Five people at a boardgame.io match, sending what its own client sends. */
export class PeerTable extends Party {
  static async open(url) {
    const { matchID } = await post(`${url}/games/caesar/create`, { numPlayers: SEATS });
    const table = new PeerTable();
    for (let seat = 0; seat < SEATS; seat++) {
      const playerID = String(seat);
      const joined = await post(`${url}/games/caesar/${matchID}/join`, { playerID, playerName: `Senator ${seat}` });
      table.#connect(url, matchID, playerID, joined.playerCredentials);
    }
    await table.until(() => table.seats.every(({ view }) => view));
    return table;
  }

  sendPick(seat, step) {
    this.seats[seat].send('pick', [step]);
  }

  sendAgain() {
    this.seats[0].send('again', []);
  }

  #connect(url, matchID, playerID, credentials) {
    const socket = io(`${url}/caesar`, { transports: ['websocket'], forceNew: true, reconnection: false });
    const seat = {
      send: (type, args) =>
        socket.emit('update', move(type, args, playerID, credentials), seat.version, matchID, playerID),
      close: () => socket.off().close(),
    };
    const show = ({ G, _stateID }) => {
      Object.assign(seat, { view: G, version: _stateID });
      this.heard();
    };
    socket.on('connect', () => socket.emit('sync', matchID, playerID, credentials, SEATS));
    socket.on('sync', (_, { state }) => show(state));
    socket.on('update', (_, state) => show(state));
    socket.on('disconnect', (reason) => {
      throw new Error(`A socket to boardgame.io closed: ${reason}.`);
    });
    this.seats.push(seat);
  }
}
