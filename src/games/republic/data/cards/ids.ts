// The ids stand apart from the figures because cards name each other: a war its provinces, a province its wars.

// biome-ignore format: a list to scan
export const FAMILY_IDS = [
  'cornelius', 'fabius', 'valerius', 'julius', 'claudius', 'manlius', 'fulvius', 'furius', 'aurelius', 'junius',
  'papirius', 'acilius', 'flaminius', 'aelius', 'sulpicius', 'calpurnius', 'plautius', 'quinctius', 'aemilius',
  'terentius', 'servilius', 'porcius', 'popillius', 'cassius', 'sempronius', 'octavius', 'marius', 'tullius',
  'licinius', 'pompeius',
] as const;
export type FamilyId = (typeof FAMILY_IDS)[number];

// biome-ignore format: a list to scan
export const STATESMAN_IDS = [
  '1a', '2a', '18a', '19a', '22a', '1b', '1c', '7a', '21a', '23a', '25a', '25b', '27a', '4a', '22b', '28a', '29a',
  '29b', '30a',
] as const;
export type StatesmanId = (typeof STATESMAN_IDS)[number];

// biome-ignore format: a list to scan
export const WAR_IDS = [
  'punic-1', 'punic-2', 'illyrian-1', 'illyrian-2', 'gallic-1', 'macedonian-1', 'macedonian-2', 'syrian',
  'macedonian-3', 'macedonian-4', 'jugurthine', 'punic-3', 'germanic-migrations', 'cilician-pirates-1', 'lusitanian',
  'numantine', 'sicilian-slave-revolt-1', 'sicilian-slave-revolt-2', 'mithridatic-1', 'mithridatic-2', 'mithridatic-3',
  'gallic-2', 'gallic-3', 'parthian', 'alexandrine', 'social', 'invasion-of-germania', 'invasion-of-britannia',
  'cilician-pirates-2', 'sertorian-revolt', 'gladiator-revolt',
] as const;
export type WarId = (typeof WAR_IDS)[number];

// biome-ignore format: a list to scan
export const SERIES_IDS = [
  'punic', 'illyrian', 'gallic', 'macedonian', 'cilician-pirates', 'spanish-revolts', 'slave-revolts', 'mithridatic',
] as const;
export type SeriesId = (typeof SERIES_IDS)[number];

// biome-ignore format: a list to scan
export const LEADER_IDS = [
  'hamilcar', 'hannibal', 'antiochus-iii', 'philip-v', 'viriathus', 'spartacus', 'mithridates-vi', 'vercingetorix',
  'cleopatra-vii',
] as const;
export type LeaderId = (typeof LEADER_IDS)[number];

// biome-ignore format: a list to scan
export const PROVINCE_IDS = [
  'sicilia', 'sardinia-et-corsica', 'hispania-citerior', 'hispania-ulterior', 'illyricum', 'gallia-cisalpina',
  'macedonia', 'africa', 'gallia-narbonensis', 'cilicia-et-cyprus', 'asia', 'syria', 'bithynia', 'gallia-transalpina',
  'creta-et-cyrenaica',
] as const;
export type ProvinceId = (typeof PROVINCE_IDS)[number];

// biome-ignore format: a list to scan
export const CONCESSION_IDS = [
  'armaments', 'ship-building', 'egyptian-grain', 'sicilian-grain', 'harbor-fees', 'mining', 'land-commissioner',
  'tax-farmer-1', 'tax-farmer-2', 'tax-farmer-3', 'tax-farmer-4', 'tax-farmer-5', 'tax-farmer-6',
] as const;
export type ConcessionId = (typeof CONCESSION_IDS)[number];

// biome-ignore format: a list to scan
export const INTRIGUE_IDS = [
  'tribune', 'assassin', 'secret-bodyguard', 'open-bodyguard', 'influence-peddling', 'seduction', 'blackmail',
  'murder-of-a-tribune', 'graft', 'mob-incited-to-violence', 'proscription',
] as const;
export type IntrigueId = (typeof INTRIGUE_IDS)[number];

// biome-ignore format: a list to scan
export const LAW_IDS = [
  'calpurnian-law', 'military-reforms', 'tradition-erodes', 'servilian-law', 'acilian-law', 'plautian-papirian-law',
  'gabinian-law', 'vatinian-law', 'manilian-law', 'julian-law',
] as const;
export type LawId = (typeof LAW_IDS)[number];

// biome-ignore format: a list to scan
export const OTHER_IDS = [
  'pergamene-bequest', 'catilinarian-conspiracy', 'bithynian-bequest', 'ptolemy-apion-bequest', 'era-ends',
] as const;
export type OtherId = (typeof OTHER_IDS)[number];
