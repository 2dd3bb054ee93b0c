export const SERTORIUS_YAML = `name: Quintus Sertorius
number: 12
epoch: late
military: 4
oratory: 2
loyaltyRoll: 8
influenceRoll: 3
abilities:
  - id: halves-losses
  - id: extra-influence
    amount: 1
  - id: patrician
`;

export const SERTORIUS = {
  name: 'Quintus Sertorius',
  number: 12,
  epoch: 'late',
  military: 4,
  oratory: 2,
  loyaltyRoll: 8,
  influenceRoll: 3,
  abilities: [{ id: 'halves-losses' }, { id: 'extra-influence', amount: 1 }, { id: 'patrician' }],
};

/** An early statesman with abilities written as "lucky", "admiral 2" or "avoid-war punic-1". */
export function earlyWith(...abilities) {
  return { ...SERTORIUS, epoch: 'early', abilities: abilities.map(chosen) };
}

export function chosen(text) {
  const [id, detail] = text.split(' ');
  if (detail === undefined) return { id };
  return Number.isNaN(Number(detail)) ? { id, target: detail } : { id, amount: Number(detail) };
}
