import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { Measured } from '../../src/web/republic/shared/statesman/Measured.tsx';

vi.mock('../../src/games/republic/tools/design/findings.json', () => ({
  default: { abilities: { lucky: { verdict: 'helps', value: 0.02, low: 0.01, high: 0.03 } } },
}));

const shown = (ability) => renderToStaticMarkup(createElement(Measured, { id: 'note', ability })).replace(/<.*?>/g, '');

test('the designer gives a finding, or says that the study has not reached the ability', () => {
  expect(shown('lucky')).toBe('Bot play: +2.0 wins (+1.0 to +3.0)');
  expect(shown('eunuch')).toBe('Bot play: not yet measured');
});
