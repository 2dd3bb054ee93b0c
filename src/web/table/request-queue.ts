import { same } from '../../kernel/json.ts';
import type { ServerMessage, TableState } from '../../protocol/answers.ts';
import { Refused } from '../api.ts';
import { changeKept, hasLapsed, keptFor, messageFor, ownerOf, type TableRequest } from './requests.ts';

/** The server cannot store anything for now. It may have stored the request even so. */
const UNAVAILABLE = 503;
const RETRY_MS = 1000;

interface Waiting {
  request: TableRequest;
  /** Null for one that an earlier page made. */
  caller: { resolve(): void; reject(refusal: Refused): void } | null;
}

interface Line {
  /** The table as it now stands, or null until that is known. */
  present(): TableState | null;
  send(message: object): void;
  /** After each answer, with whether the server is unable to save. */
  answered(unavailable: boolean): void;
  /** The request did not count, and whatever made it is probably no longer on the screen to say so. */
  lost(request: TableRequest, why: string): void;
}

/**
 * One seat's requests, resent until answered; their keys make them count once. They go one at a time, or a pick that
 * was resent could overtake the one that replaced it.
 */
export class RequestQueue {
  readonly #waiting: Waiting[];
  #lastCounted: TableRequest | null = null;
  #retry: number | undefined;

  constructor(
    private readonly table: string,
    private readonly token: string | null,
    private readonly line: Line,
  ) {
    this.#waiting = keptFor(table, token).map((request) => ({ request, caller: null }));
  }

  get empty(): boolean {
    return this.#waiting.length === 0;
  }

  add(request: TableRequest): Promise<void> {
    changeKept(this.table, (kept) => [...kept, request]);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ request, caller: { resolve, reject } });
      if (this.#waiting.length === 1) this.sendOldest();
    });
  }

  sendOldest(): void {
    clearTimeout(this.#retry);
    const [oldest] = this.#waiting;
    const state = this.line.present();
    if (oldest && state) this.line.send(messageFor(oldest.request, hasLapsed(oldest.request, state)));
  }

  settle(answer: Extract<ServerMessage, { type: 'done' | 'refused' }>, state: TableState): void {
    const [oldest] = this.#waiting;
    if (!oldest || oldest.request.key !== answer.key) return;
    const unavailable = answer.type === 'refused' && answer.status === UNAVAILABLE;
    if (unavailable) {
      this.#retry = window.setTimeout(() => this.sendOldest(), RETRY_MS);
    } else {
      this.#waiting.shift();
      changeKept(this.table, (kept) => kept.filter(({ key }) => key !== answer.key));
      if (answer.type === 'done') this.#count(oldest);
      else this.#refuse(oldest, new Refused(answer.status, answer.message), state);
      this.sendOldest();
    }
    this.line.answered(unavailable);
  }

  /** For every seat of this browser, since the whole table has gone back. */
  outdate(): void {
    this.#amend((request) => ({ ...request, outdated: true }));
  }

  /** The token is no good, so nothing of its own can be answered. */
  abandon(): void {
    clearTimeout(this.#retry);
    this.#waiting.length = 0;
    changeKept(this.table, (kept) => kept.filter(({ owner }) => owner !== ownerOf(this.token)));
  }

  #count({ request: counted, caller }: Waiting): void {
    this.#lastCounted = counted;
    // A later answer of his to the same question is now a change of mind.
    this.#amend((request) =>
      request.type === 'act' && isSameQuestion(request, counted)
        ? { ...request, asked: { ...request.asked, required: false } }
        : request,
    );
    caller?.resolve();
  }

  #refuse({ request, caller }: Waiting, refusal: Refused, state: TableState): void {
    const lapsed = hasLapsed(request, state);
    const why = lapsed ? whyLapsed(request) : refusal.message;
    if ((lapsed || !caller) && this.#isLoss(request)) this.line.lost(request, why);
    caller?.reject(new Refused(refusal.status, why));
  }

  /** Nothing is lost with a second tap on what has counted, or with an answer that had no alternative. */
  #isLoss(request: TableRequest): boolean {
    if (request.type === 'say') return true;
    const last = this.#lastCounted;
    const repeated = last?.type === 'act' && isSameQuestion(request, last) && same(request.action, last.action);
    return !repeated && !request.asked.forShow;
  }

  #amend(amended: (request: TableRequest) => TableRequest): void {
    for (const waiting of this.#waiting) waiting.request = amended(waiting.request);
    changeKept(this.table, (kept) => kept.map(amended));
  }
}

function isSameQuestion(one: TableRequest, other: TableRequest): boolean {
  return one.type === 'act' && other.type === 'act' && one.owner === other.owner && one.decision === other.decision;
}

function whyLapsed({ type, outdated }: TableRequest): string {
  if (outdated) return 'It was made before the table went back.';
  return type === 'say' ? 'The person it was for has left.' : 'It came too late, and the table had moved on.';
}
