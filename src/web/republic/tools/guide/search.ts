import Fuse from 'fuse.js';
import { allHelp, type Help, OTHER_NAMES } from '../../../../games/republic/pages/text.ts';
import { distinct } from '../../../../kernel/lists.ts';

const ORDINALS = new Map(Object.entries({ first: '1st', second: '2nd', third: '3rd', fourth: '4th' }));

/** The share of a word's letters that may be wrong. */
const LEEWAY = { name: 0.2, text: 0.13, lastResort: 0.35 };

interface Indexed extends Help {
  readonly help: Help;
  readonly otherNames: readonly string[];
}

function indexOf(keys: (keyof Indexed)[], threshold: number): Fuse<Indexed> {
  const entries = [...allHelp()].map(([id, help]) => ({ ...help, help, otherNames: OTHER_NAMES[id] ?? [] }));
  // Ties keep this order, so that "Consul" comes before "Proconsul".
  entries.sort((a, b) => a.title.length - b.title.length);
  return new Fuse(entries, {
    keys,
    threshold,
    ignoreDiacritics: true,
    useTokenSearch: true,
    tokenMatch: 'all',
    tokenize: (text) => (text.match(/[\p{L}\p{N}/]+/gu) ?? []).map((word) => ORDINALS.get(word) ?? word),
  });
}

/** Makes a search of all the help. It gives the entries of that name, and then those that speak of it. */
export function helpSearch(): (query: string) => Help[] {
  const names = indexOf(['title', 'otherNames'], LEEWAY.name);
  const texts = indexOf(['title', 'kind', 'lines'], LEEWAY.text);
  const misspelt = indexOf(['title', 'otherNames'], LEEWAY.lastResort);
  return (query) => {
    const foundIn = (index: Fuse<Indexed>) => index.search(query).map(({ item }) => item.help);
    const found = distinct([...foundIn(names), ...foundIn(texts)]);
    return found.length > 0 ? found : foundIn(misspelt);
  };
}
