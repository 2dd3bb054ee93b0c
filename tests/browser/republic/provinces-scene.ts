import { ADVANCED_RULES } from '../../../src/games/republic/data/advanced-rules.ts';
import { position } from '../../republic/position.ts';

const militia = (armies, fleets) => ({ armies, fleets });

/** All six rules at once: a province under attack, one that has fallen, a rebel who stays and one whose forces sail. */
export const embattled = () =>
  position({
    phase: 'revolution',
    goOn: true,
    drawPile: ['junius', 'papirius'],
    options: { advanced: [...ADVANCED_RULES] },
    senators: {
      cornelius: { office: 'pontifex', defaulter: true },
      valerius: { priest: true, disbanded: 2 },
      fabius: { military: 3 },
    },
    wars: ['gallic-1', 'macedonian-2', { id: 'sicilia', status: 'rebel-held' }, { id: 'asia', status: 'rebel-held' }],
    provinces: [
      { id: 'gallia-cisalpina', governor: 'fabius', militia: militia(5, 0) },
      { id: 'illyricum', militia: militia(2, 0) },
      { id: 'sicilia', governor: 'julius', militia: militia(4, 2), garrison: { legions: 1 } },
      { id: 'asia', governor: 'claudius', militia: militia(3, 1), expedition: 'at-sea' },
      { id: 'hispania-ulterior' },
    ],
    revolt: { primary: 'julius', secondaries: ['claudius'] },
    board: { allies: [{ province: 'illyricum', war: 'macedonian-2' }] },
  });
