/** The game's own words, where making words of the id would not give them. */
export const TERM_TITLES: Readonly<Record<string, string>> = {
  hrao: 'HRAO',
  'rome-consul': 'Rome Consul',
  'field-consul': 'Field Consul',
  'master-of-horse': 'Master of Horse',
  'consul-for-life': 'Consul for Life',
  'prior-consul': 'Prior Consul',
  'faction-leader': 'Faction Leader',
  'faction-treasury': 'Faction Treasury',
  'state-treasury': 'State Treasury',
  'civil-war': 'Civil War',
  'land-bill': 'Land Bill',
  'fleet-support': 'Fleet Support',
};
