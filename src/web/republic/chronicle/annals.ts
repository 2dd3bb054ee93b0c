import type { RepublicEvent } from '../../../games/republic/events.ts';
import type { RepublicTypes } from '../../../games/republic/game.ts';
import type { Phase } from '../../../games/republic/state/board.ts';
import { linesOf } from '../../../games/republic/words/lines.ts';
import { faction, say } from '../../../games/republic/words/phrase.ts';
import { type Sentence, sentencesOf } from '../../../games/republic/words/sentences.ts';
import type { LogItem, Remark } from '../../../protocol/answers.ts';

type Item = LogItem<RepublicTypes>;

/** The start of a phase. `index` counts the phases that began within the log item of that version. */
export interface Moment {
  readonly version: number;
  readonly index: number;
  readonly turn: number;
  readonly phase: Phase;
}

export interface Entry extends Sentence {
  readonly key: string;
  readonly version: number;
  /** Null for the note that an action was taken back. */
  readonly event: RepublicEvent | null;
  readonly undone?: boolean;
  /** What bots said as they did it. */
  readonly remarks?: readonly Remark[];
}

export interface Chapter {
  readonly key: string;
  /** Null for what comes before a year's first phase. */
  readonly moment: Moment | null;
  readonly entries: Entry[];
}

export interface Year {
  /** 0 for setting up. */
  readonly turn: number;
  /** Each faction's, as the year began. */
  readonly influence: readonly number[];
  readonly chapters: Chapter[];
}

/** Those that are shown without asking for details. A line of a chart always is, with the act that it explains. */
export function newsIn(entries: readonly Entry[]): Entry[] {
  let awaited = false;
  return entries.filter(({ weight, event, explains }) => {
    const charted = event?.type === 'charted';
    const shown = weight !== 'detail' || charted || awaited;
    awaited = !!explains && (charted || awaited);
    return shown;
  });
}

/** Joins the entries into lines. A line has the remarks of all that went into it. */
export function linesWithRemarks(entries: readonly Entry[]): Entry[] {
  const lines = new Map(linesOf(entries).map((line) => [line.key, line]));
  let last: Entry | undefined;
  for (const { key, weight, remarks } of entries) {
    if (weight === 'detail') continue;
    if (lines.has(key)) last = lines.get(key);
    else if (last && remarks) {
      last = { ...last, remarks: [...(last.remarks ?? []), ...remarks] };
      lines.set(last.key, last);
    }
  }
  return [...lines.values()];
}

const written = new WeakMap<Item, readonly Entry[]>();

function write(item: Item, earlier: readonly RepublicEvent[]): Entry[] {
  const { version } = item;
  if (item.type === 'undone') {
    return [
      { key: `${version}`, version, event: null, weight: 'normal', phrase: say`${faction(item.seat)} took that back.` },
    ];
  }
  // Talk, and news of the table itself, are in the chat.
  if (item.type !== 'events') return [];
  const sentences = sentencesOf(item.events, earlier);
  const deed = sentences.find(({ weight }) => weight !== 'detail');
  return sentences.map((told, place) => ({
    ...told,
    key: `${version}.${place}`,
    version,
    ...(told === deed && item.remark && { remarks: [item.remark] }),
  }));
}

/** An item's sentences are worked out once, and kept for as long as the item is. */
function entriesOf(item: Item, earlier: readonly RepublicEvent[]): readonly Entry[] {
  const entries = written.get(item) ?? write(item, earlier);
  written.set(item, entries);
  return entries;
}

/** It joins no run, so that only its own words are struck out. */
function struckOut({ sequel: _, run: __, ...entry }: Entry): Entry {
  return { ...entry, undone: true };
}

/** The game that began at version `from`, by year and phase. A year or phase that was undone never began. */
export function annalsOf(log: readonly Item[], from: number): Year[] {
  const undone = new Set(log.flatMap((item) => (item.type === 'undone' ? item.undid : [])));
  let chapter: Chapter = { key: 'setup', moment: null, entries: [] };
  let year: Year = { turn: 0, influence: [], chapters: [chapter] };
  const years = [year];
  let earlier: readonly RepublicEvent[] = [];
  for (const item of log) {
    if (item.version < from) continue;
    const { version } = item;
    const holds = !undone.has(version);
    let index = 0;
    for (const entry of entriesOf(item, earlier)) {
      const { event, key } = entry;
      if (event?.type !== 'year-began' && event?.type !== 'phase-began') {
        chapter.entries.push(holds ? entry : struckOut(entry));
      } else if (holds && event.type === 'year-began') {
        chapter = { key, moment: null, entries: [] };
        year = { turn: event.turn, influence: event.influence, chapters: [chapter] };
        years.push(year);
      } else if (holds && event.type === 'phase-began') {
        chapter = { key, moment: { version, index: index++, turn: event.turn, phase: event.phase }, entries: [] };
        year.chapters.push(chapter);
      }
    }
    if (holds && item.type === 'events' && item.events.length > 0) earlier = item.events;
  }
  return years;
}
