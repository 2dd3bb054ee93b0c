import { createBot, republic } from 'ides';

const CAESARS_SPACE = 6;

/**
 * Kill Caesar: keeps just behind the foremost rival, and strikes only when two rivals are in reach of Caesar.
 * @type {import('ides').Bot<import('ides').Caesar>}
 */
export const shadow = {
  choose({ seat, spaces }, decisions) {
    const pick = decisions.find(({ type, required }) => type === 'pick' && required);
    const [field] = pick?.fields ?? [];
    if (seat === null || field?.kind !== 'choice') return null;

    const rivals = spaces.filter((_, other) => other !== seat);
    const inReach = rivals.filter((space) => space + 2 >= CAESARS_SPACE).length;
    const goal = inReach >= 2 ? CAESARS_SPACE : Math.min(Math.max(...rivals) + 1, CAESARS_SPACE - 1);
    const wanted = goal - (spaces[seat] ?? 0);
    const steps = field.options.map(({ value }) => /** @type {import('ides').Step} */ (value));
    const [step = 0] = steps.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted));
    return { type: 'pick', step };
  },
};

const steady = createBot(republic, 'steady', { seed: 1 });

/**
 * The Republic: each senator who can afford it buys 1 Influence with a gift of 10 talents. The rest is left to `steady`.
 * @type {import('ides').Bot<import('ides').Republic>}
 */
export const patriot = {
  choose(view, decisions) {
    const [field] = decisions.find(({ type }) => type === 'contribute')?.fields ?? [];
    if (field?.kind !== 'allocation') return steady.choose(view, decisions);
    const givers = field.shares.filter(({ max }) => max >= 10);
    return { type: 'contribute', talents: Object.fromEntries(givers.map(({ to }) => [to, 10])) };
  },
};

/** By the id of the game that each plays. */
export const bots = { caesar: shadow, republic: patriot };
