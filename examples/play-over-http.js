// node examples/play-over-http.js LINK
// Sits down at the table that an invitation links to, and plays one game once its host has started it.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { bots } from './bots.js';

const POLL_MS = 200;
const TRY_AGAIN = [429, 502, 503];

const [, origin, table] = /^(https?:\/\/[^/]+)\/t\/([^/?#]+)/.exec(process.argv[2] ?? '') ?? [];
if (!table) stop('Give the link of a table that has an empty seat, such as http://127.0.0.1:4415/t/TABLE.');

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** An unreachable server counts as an unavailable one. */
async function send(path, token, body) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const request = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
  const response = await fetch(`${origin}/api/tables/${table}${path}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  return answer ? { status: response.status, ...answer } : { status: 503, message: `No answer came from ${origin}.` };
}

/** For a read, or an action, whose key makes it count once however often it is sent. */
async function insist(path, token, body) {
  for (;;) {
    const answer = await send(path, token, body);
    // With 409, the game has moved on since the bot looked.
    if (answer.status === 200 || answer.status === 409) return answer;
    if (!TRY_AGAIN.includes(answer.status)) stop(answer.message);
    await sleep(1000);
  }
}

const { token, message } = await send('/seats', null, { name: 'Example' });
if (!token) stop(message);
console.log('Seated.');

let state = await insist('', token);
while (!state.outcome) {
  const { game, view, decisions, version } = state;
  const action = decisions.some(({ required, invited }) => required || invited) && bots[game].choose(view, decisions);
  const decision = action && decisions.find(({ type }) => type === action.type).id;
  const answer = action && (await insist('/actions', token, { key: randomUUID(), decision, action, seen: version }));
  if (answer?.status !== 200) await sleep(POLL_MS);
  state = await insist('', token);
}
console.log(
  `The game ended: ${state.outcome.ending}. I ${state.outcome.winners.includes(state.seat) ? 'won' : 'lost'}.`,
);
