import type { AdvancedRule } from '../../data/advanced-rules.ts';
import type { EventId } from '../../data/cards/events.ts';
import type { Cause } from '../../model/causes.ts';
import type { EventType } from '../../model/events.ts';
import type { TypesOf } from '../../model/modules.ts';
import type { Tellers } from '../sentences/sentence.ts';

type OwnWord<Rule extends AdvancedRule> = TypesOf<Rule>['cause'] | TypesOf<Rule>['source'];

export type TellersByCause<Why extends Cause = Cause> = {
  readonly [Type in EventType]?: { readonly [One in Why]?: Tellers<Type>[Type] };
};

/** All that is said of one advanced rule, but for its summary. `Term` are the terms that it explains. */
export interface RuleWords<Rule extends AdvancedRule, Term extends string = never> {
  readonly titles: Readonly<Record<Exclude<Term | OwnWord<Rule>, Rule>, string>>;
  /** How its modifiers read in a sum, where their titles would not do. */
  readonly afterANumber?: { readonly [From in Rule | TypesOf<Rule>['source']]?: string };
  readonly help: Readonly<Record<Rule | Term, readonly string[]>>;
  /** Those of its topics that the glossary files as offices. */
  readonly offices?: readonly (Rule | Term)[];
  /** A further line for an event's help. */
  readonly addsTo?: { readonly [Id in EventId]?: string };
  readonly tellers: Tellers<keyof TypesOf<Rule>['facts'] & EventType>;
  /** For the basic game's events, when the cause is its own. */
  readonly byCause?: TellersByCause<TypesOf<Rule>['cause']>;
}
