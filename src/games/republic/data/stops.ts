/**
 * The moments at which a seat can choose to be asked. Without the stop it passes, so that the game does not wait.
 * - `idle`, `tabled`, `called`: every window of that kind in the Senate.
 * - `accused`: when one of its senators is charged.
 * - `consul-for-life`: before such a vote closes.
 * - `answer`: when a card or power that it could hold, for all anyone knows, can answer what has just happened.
 * - `adjourned`: when the chair adjourns.
 * - `persuasion`: to counter-bribe when the target is not its own senator.
 * - `contributions`: when the State can pay its debts unaided.
 * - `auction` and `trading`: at each.
 * - `cards`: to play cards even when it has none that can be played, which would otherwise be plain to all.
 * - `priest`: as other business begins, if its Pontifex has yet to name one.
 * - `rising`: in each Revolution Phase, if it has a governor who could revolt.
 */
export const STOPS = [
  'idle',
  'tabled',
  'called',
  'accused',
  'consul-for-life',
  'answer',
  'adjourned',
  'persuasion',
  'contributions',
  'auction',
  'trading',
  'cards',
  'priest',
  'rising',
] as const;
export type Stop = (typeof STOPS)[number];

export const USUAL_STOPS: readonly Stop[] = STOPS.filter((stop) => !['idle', 'tabled', 'called'].includes(stop));
