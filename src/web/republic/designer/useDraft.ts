import { useEffect, useState } from 'react';
import { readStored, store } from '../../storage.ts';
import { BLANK_DRAFT, type Draft } from './draft.ts';
import { readFragment } from './link.ts';
import { draftSchema } from './schemas.ts';

const KEY = 'designer.draft';

interface Desk {
  draft: Draft;
  /** What last happened to the draft as a whole, and the draft that this displaced. */
  news: { tone: 'good' | 'error'; text: string; displaced?: Draft } | null;
}

/** The draft, kept across reloads. One from a link is only looked at, and is not stored until it is changed. */
export function useDraft() {
  const [desk, setDesk] = useState(opening);

  useEffect(() => {
    const reopen = () => setDesk(opening());
    addEventListener('hashchange', reopen);
    return () => removeEventListener('hashchange', reopen);
  }, []);

  function keep(draft: Draft, news: Desk['news']) {
    store(KEY, draft);
    // Otherwise a reload would bring the link's design back over this one.
    if (location.hash) history.replaceState(history.state, '', location.pathname);
    setDesk({ draft, news });
  }

  return {
    ...desk,
    change: (part: Partial<Draft>) => keep({ ...desk.draft, ...part }, desk.news),
    replace: (draft: Draft, text: string) =>
      keep(draft, { tone: 'good', text, displaced: storedDraft() ?? desk.news?.displaced }),
    restore(draft: Draft) {
      // A swap, so that work done since is not lost either.
      const displaced = storedDraft();
      keep(draft, same(displaced, draft) ? null : { tone: 'good', text: 'Your other draft is back.', displaced });
    },
    complain: (text: string) =>
      setDesk(({ draft, news }) => ({ draft, news: { tone: 'error', text, displaced: news?.displaced } })),
  };
}

function opening(): Desk {
  const own = storedDraft();
  const shared = readFragment(location.hash);
  if (shared === 'none') return { draft: own ?? BLANK_DRAFT, news: null };
  if (shared === 'damaged') {
    const text = 'This link is damaged or cut short, so ask for it again. Nothing of yours has changed.';
    return { draft: own ?? BLANK_DRAFT, news: { tone: 'error', text } };
  }
  const text = `This statesman came from a link.${own ? ' Change him and he takes the place of your own draft.' : ''}`;
  return { draft: shared, news: { tone: 'good', text, displaced: own } };
}

/** Nothing, unless there is work to lose. */
function storedDraft(): Draft | undefined {
  const { data } = draftSchema.safeParse(readStored(KEY));
  return same(data, BLANK_DRAFT) ? undefined : data;
}

function same(one: Draft | undefined, other: Draft): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
