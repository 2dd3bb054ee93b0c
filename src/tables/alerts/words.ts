import type { PushPayload } from '../../protocol/alerts.ts';
import type { Message, Reason } from './shapes.ts';

// A webhook may post where others read, so a turn and a private offer must read alike.
const SENTENCES: Record<Reason, (name: string) => string> = {
  turn: (name) => `The table is waiting for ${name}.`,
  offer: (name) => SENTENCES.turn(name),
  ouster: (name) => `The table is waiting for its host, ${name}.`,
  handover: (name) => `The host wants to hand a seat to somebody new. You have a say, ${name}.`,
  resumed: (name) => `The game has resumed, ${name}.`,
  ended: (name) => `The game has ended, ${name}.`,
  test: (name) => `This is a test of alerts for ${name}.`,
};

/**
 * Discord and Slack escape differently, and one body serves both. So a name keeps only its words: without @ < : . and
 * the marks of emphasis there can be no ping, link or markup.
 */
export function plainName(name: string): string {
  return name.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’-]*/gu)?.join(' ') ?? 'a player';
}

/** Discord reads `content` and `allowed_mentions`, and Slack reads `text`. */
export function webhookBody({ reason, title, name }: Message, link: string): string {
  const text = `${title}: ${SENTENCES[reason](plainName(name))} ${link}`;
  return JSON.stringify({ content: text, allowed_mentions: { parse: [] }, text });
}

export function pushPayload({ reason, title, name, table }: Message, link: string): PushPayload {
  return { title, body: SENTENCES[reason](plainName(name)), url: link, tag: table };
}
