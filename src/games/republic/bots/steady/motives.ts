import type { Board } from '../../model/board.ts';
import type { SenatorId } from '../../model/parts.ts';
import type { Senator } from '../../model/senator.ts';
import { senatorName } from '../../text/names.ts';

// Why a faction votes as it does. Every motive is public knowledge, so it can be said aloud.

/** Each is given the name of the senator whom it is about, if it is about one. */
const MOTIVES = {
  ours: (name) => `${name} is one of ours.`,
  'our-motion': () => 'The motion is our own.',
  'our-word': () => 'We gave our word on this.',
  'no-tyrant': (name) => `${name} would rule for life, and that is the end of us all.`,
  feared: (name) => `${name} is too near the consulship for life.`,
  'too-far-ahead': (name) => `The faction of ${name} is too far ahead already.`,
  'one-faction': () => 'One faction should not have both Consuls.',
  'better-general': (name) => `Rome is in peril, and ${name} is a far better general.`,
  'fair-choice': () => 'Nobody named here is a danger to the rest of us.',
  weary: () => 'The post must be filled, and we have argued long enough.',
  'no-blood': (name) => `${name} has done nothing to deserve death.`,
  'our-brief': (name) => `A conviction brings credit to our ${name}.`,
  forfeit: (name) => `The concessions of ${name} should be shared out afresh.`,
  rising: (name) => `${name} is rising too fast.`,
  harmless: (name) => `${name} is no threat to us.`,
  murderers: (name) => `${name} must answer for his faction’s dagger.`,
  'stay-abroad': (name) => `${name} is safer in his province than in Rome.`,
  'good-governor': (name) => `Our ${name} governs well where he is.`,
  'needed-at-home': (name) => `We need ${name} in Rome.`,
  'not-ours-to-go': () => 'It takes nobody from Rome whom we would miss.',
  'our-share': () => 'Our faction has its share.',
  'fair-shares': () => 'The concessions are fairly shared.',
  greedy: (name) => `The faction of ${name} would get more than its share.`,
  'calms-people': () => 'The people are restless, and the State can afford to calm them.',
  'people-calm': () => 'The people are calm enough without it.',
  affordable: () => 'Rome needs the forces, and can pay for them.',
  unaffordable: () => 'The treasury cannot bear it.',
  thrift: () => 'The State must save money.',
  solvent: () => 'The State can afford to leave things as they are.',
  reckless: (name) => `${name} would have too few men, and might well be routed.`,
  'winning-war': (name) => `${name} is likely to win if he is left there.`,
  'wars-first': () => 'With Rome in peril, the legions belong at the wars.',
  'victory-crowns': (name) => `This victory would make ${name} Consul for Life.`,
  'sound-plan': () => 'It is a sound use of Rome’s forces.',
  'meets-rebel': () => 'Rome must have an army between her and the rebel.',
  'with-rebel': () => 'We stand with the rebel.',
  'law-serves': () => 'This law serves our faction.',
  'law-idle': () => 'This law does nothing for our faction.',
  'better-passed': () => 'Our faction stands to do better if this passes.',
  'better-failed': () => 'Our faction stands to do better if this fails.',
  aloof: () => 'We have no stake in this.',
} satisfies Record<string, (name: string) => string>;

export type VotingMotive = keyof typeof MOTIVES;

export interface Judgement {
  readonly inFavour: boolean;
  readonly motive: VotingMotive;
  readonly about?: SenatorId;
}

/** What the faction at a seat thinks of some business. */
export type Opinion = (seat: number) => Judgement;

export const aye = (motive: VotingMotive, about?: Senator): Judgement => ({ inFavour: true, motive, about: about?.id });
export const nay = (motive: VotingMotive, about?: Senator): Judgement => ({
  inFavour: false,
  motive,
  about: about?.id,
});

export function motiveInWords(board: Board, { motive, about }: Omit<Judgement, 'inFavour'>): string {
  return MOTIVES[motive](about ? senatorName(board, about) : '');
}
