/** One of the other tests' ways to set out a game, with these advanced rules switched on. */
export const playing =
  (...advanced) =>
  (setOut, { options, ...given } = {}) =>
    setOut({ ...given, options: { advanced, ...options } });

/** The usual factions, with a printed statesman as a fourth senator of that seat. */
export const joinedBy = (factions, seat, statesman) => factions.with(seat, [...factions[seat], statesman]);

export const RULED_BY_CORNELIUS = { consulForLife: { senator: 'cornelius', contenders: [] } };

/** What the senator's last vote weighed. */
export const weight = (table, id) =>
  table
    .told('voted')
    .flatMap(({ ballots }) => ballots)
    .findLast(({ senator }) => senator === id)?.votes;

export const lastCount = (table) => table.told('counted').at(-1);

/** Claudius, of the second faction, is Pontifex. */
export const served = (setOut, { senators, ...given } = {}) =>
  playing('pontifex')(setOut, {
    ...given,
    senators: { ...senators, claudius: { office: 'pontifex', ...senators?.claudius } },
  });

export const pontifexOf = (table) => table.board.senators.find(({ office }) => office === 'pontifex')?.id;
