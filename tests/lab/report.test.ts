import { expect, test } from 'vitest';
import { drawRow, ticksFor } from '../../src/lab/report/chart.ts';
import { asCsv } from '../../src/lab/report/csv.ts';
import { asPage } from '../../src/lab/report/page.ts';

test('in a CSV, text stays text and a negative number stays a number', () => {
  const rows = [
    { name: '=1+1', effect: -0.25, note: 'a "b", c' },
    { name: '-2', effect: 1e-9, note: null },
  ];
  expect(asCsv(rows)).toBe(`name,effect,note\r\n'=1+1,-0.25,"a ""b"", c"\r\n'-2,0,\r\n`);
});

test('a bar is drawn where the axis says', () => {
  const row = { cells: [], bars: [{ value: 2, low: -1, high: 7, ink: 'green' }] };
  const ticks = ticksFor([row]);
  expect(ticks).toEqual([-2, 0, 2, 4, 6, 8]);
  expect(drawRow(ticks, row)).toMatch(/class="zero" x1="20.00%".*<line x1="10.00%" x2="90.00%".*cx="40.00%"/);
});

test('a page takes no text for markup', () => {
  const text = '"><img>';
  const chart = { unit: text, legend: [['red', text]] };
  const section = {
    heading: text,
    notes: [text],
    columns: [text, text],
    rows: [{ cells: [text, text], bars: [] }],
    chart,
  };
  expect(asPage({ title: text, lead: [text], sections: [section] })).not.toMatch(/<img|NaN/);
});
