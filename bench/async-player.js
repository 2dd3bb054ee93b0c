import { createBot, republic } from 'ides';
import { belongsTo, canSeeAhead, isForeseeable, itemsAhead, proposalAt, viewAt } from './async-chair.js';

/** What a habit keeps back for counter-bribes, and how low they are to bring a persuader's base. */
const DEFENCE = { treasury: 15, base: 1 };
const ANNUAL_REVENUE = 100;
const LONGEST_QUEUE = 4;
const TRIBUNES = /^(free-)?tribune$|^free-land-bill$/;
const ANSWERS = /graft|murder|mob-(incited|violence)|cleopatra|proscription/;

const senatorsOf = ({ board, seat }) => board.senators.filter((senator) => senator.seat === seat);

/**
 * A person who thinks as `steady` does. `table` shows him his own view and decisions, and takes his actions.
 * With `early` he votes ahead of his call and keeps only the stops that he can use; with `orders` he leaves those too.
 */
export function player(table, seed, { early, orders }) {
  const steady = createBot(republic, 'steady', { seed });
  const offer = (type) => table.decisions().find((decision) => decision.type === type);
  const ifAsked = (view, decision, others = []) => steady.choose(view, [{ ...decision, required: true }, ...others]);

  function give(kind, terms) {
    table.act({ type: 'begin-order', kind });
    table.act({ type: 'give-order', kind, reserve: false, ...terms });
  }

  function nextAction() {
    const decisions = table.decisions();
    if (decisions.some(({ required }) => required)) return steady.choose(table.view(), decisions);
    const vote = early && offer('vote');
    // He thinks of a veto or a dagger now, since he will not be there when he is called.
    const acts = decisions.filter(({ type }) => type !== 'vote');
    return vote ? ifAsked(table.view(), vote, acts) : null;
  }

  /** Whether he would give to the State, as things stand, once it and he have had another year's income. */
  function mayContribute() {
    const view = table.view();
    const senators = senatorsOf(view);
    const [donor] = senators;
    if (!donor) return false;
    const toCome = view.steps.some(({ type }) => type === 'redistribution' || type === 'contributions') ? 0 : 1;
    const max = senators.reduce((all, { talents, knights }) => all + talents + toCome * (knights + 1), toCome * 2);
    donor.talents = max;
    if (view.board.phase !== 'revenue') view.board.treasury += ANNUAL_REVENUE;
    const fields = [{ kind: 'allocation', name: 'talents', shares: [{ to: donor.id, max }], min: 0, max }];
    return ifAsked(view, { type: 'contribute', fields, fallback: null }) !== null;
  }

  /** Whether he would use a Tribune if the chair adjourned after the present business. In doubt, he might. */
  function mayReopen(view) {
    const tribune = offer('tribune');
    if (!tribune || !canSeeAhead(view)) return true;
    return steady.choose({ ...viewAt('other', view, []), window: 'adjourned' }, [tribune]) !== null;
  }

  function chooseStops() {
    const view = table.view();
    const means = [...view.own.hand, ...senatorsOf(view).flatMap(({ abilities }) => abilities.map(({ id }) => id))];
    const uses = {
      'consul-for-life': true,
      answer: means.some((id) => ANSWERS.test(id)),
      adjourned: means.some((id) => TRIBUNES.test(id)) && mayReopen(view),
      contributions: mayContribute(),
    };
    const stops = Object.keys(uses).filter((stop) => uses[stop]);
    if (String(stops) !== String(view.own.stops)) table.act({ type: 'set-stops', stops });
  }

  function keepHabits() {
    const view = table.view();
    const standing = (kind) => view.own.orders.find((order) => order.kind === kind);
    const [banker] = senatorsOf(view).toSorted((a, b) => b.influence + b.oratory - (a.influence + a.oratory));
    const { treasury, base } = DEFENCE;
    if (banker && standing('income')?.rest !== banker.id)
      give('income', { treasury, each: 0, rest: banker.id, spoils: true });
    if (!standing('counter-bribe')) give('counter-bribe', { target: null, base, ceiling: treasury });
  }

  const queued = () => table.view().own.orders.filter(({ kind, moved }) => kind === 'motion' && moved === null);

  /** He stops at a bundle, which cannot be queued, and at a motion whose effects he cannot foresee. */
  function queueFor(item) {
    for (let count = 0; count < LONGEST_QUEUE; count++) {
      table.act({ type: 'begin-order', kind: 'motion' });
      const form = offer('give-order');
      const queue = queued().map(({ proposal }) => proposal);
      const { type, ...motion } = (form && ifAsked(viewAt(item, table.view(), queue), proposalAt(item, form))) ?? {};
      if (!type || motion.more) return;
      give('motion', motion);
      if (!isForeseeable(motion.business)) return;
    }
  }

  /** He writes his queue afresh each time, from what he sees now. */
  function queueMotions() {
    const items = itemsAhead(table.view());
    for (const { id, proposal } of queued())
      if (items.some((item) => belongsTo(item, proposal))) table.act({ type: 'cancel-order', order: id });
    for (const item of items) queueFor(item);
  }

  function prepare() {
    const chores = [...(orders ? [keepHabits, queueMotions] : []), ...(early ? [chooseStops] : [])];
    // A faction that is out has no decisions.
    for (const chore of chores) if (offer('begin-order')) chore();
  }

  /** He prepares before he votes, as his may be the last vote, and again before he leaves. */
  return function look() {
    for (;;) {
      let action = nextAction();
      if (!action || action.type === 'vote') {
        prepare();
        action = nextAction();
      }
      if (!action) return;
      table.act(action);
    }
  };
}
