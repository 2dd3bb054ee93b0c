import type { Business, RepublicEvent } from '../../../../games/republic/pages/model.ts';
import type { RepublicTypes } from '../../../../games/republic/pages/rules.ts';
import { same } from '../../../../kernel/json.ts';
import type { LogItem } from '../../../../protocol/answers.ts';

function endsVote(event: RepublicEvent): boolean {
  return event.type === 'appealed' ? !!event.verdict : ['counted', 'vetoed', 'lapsed'].includes(event.type);
}

/**
 * By faction, what the bots have said in the vote that is open, unless a newcomer's name now stands there. Another vote
 * may have come and gone within it.
 */
export function saidInVote(log: readonly LogItem<RepublicTypes>[], business: Business): Map<number, string> {
  const said = new Map<number, string>();
  const undone = new Set<number>();
  const takenOver = new Set<number>();
  let inAnother = false;
  for (const item of log.toReversed()) {
    if (item.type === 'undone') undone.add(item.undid);
    if (item.type === 'notice' && item.notice.what === 'taken-over') takenOver.add(item.notice.seat);
    if (item.type !== 'events' || undone.has(item.version)) continue;
    // Any later vote of the same action was entered early, by somebody else.
    const own = item.events.find(({ type }) => type === 'voted');
    for (const event of item.events.toReversed()) {
      if (event.type === 'tabled' && !inAnother && same(event.business, business)) return said;
      if (event.type === 'tabled' || endsVote(event)) inAnother = event.type !== 'tabled';
      if (event.type === 'voted' && event === own && item.remark && !inAnother && !takenOver.has(event.seat))
        said.set(event.seat, item.remark.text);
    }
  }
  return said;
}
