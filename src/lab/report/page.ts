import { at } from '../../kernel/lists.ts';
import { drawAxis, drawRow, ticksFor } from './chart.ts';
import type { Report, Row, Section } from './report.ts';
import { STYLE } from './style.ts';

const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const paragraphs = (texts: readonly string[]) => texts.map((text) => `<p>${escaped(text)}</p>`).join('\n');

/** One file, with no script and nothing to load. */
export function asPage({ title, lead, sections }: Report): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escaped(title)} · Ides</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
${paragraphs(lead)}
${sections.map(sectionOf).join('\n')}
</main>
</body>
</html>
`;
}

function sectionOf({ heading, notes, columns, rows, chart }: Section): string {
  const ticks = ticksFor(rows);
  const legend = chart?.legend.map(([look, meaning]) => `<li><i class="${look}"></i>${escaped(meaning)}</li>`) ?? [];
  const headings = columns.map((column) => `<th scope="col">${escaped(column)}</th>`);
  if (chart) headings.push(`<td class="chart">${drawAxis(ticks, escaped(chart.unit))}</td>`);

  const rowOf = (row: Row) => {
    const cells = row.cells.map((cell, column) =>
      column === 0
        ? `<th scope="row">${escaped(cell)}</th>`
        : `<td data-label="${escaped(at(columns, column))}">${escaped(cell)}</td>`,
    );
    if (chart) cells.push(`<td class="chart">${drawRow(ticks, row)}</td>`);
    return `<tr>${cells.join('')}</tr>`;
  };

  return `<section>
<h2>${escaped(heading)}</h2>
${paragraphs(notes)}
${legend.length > 0 ? `<ul class="legend">${legend.join('')}</ul>` : ''}
<table>
<thead><tr>${headings.join('')}</tr></thead>
<tbody>
${rows.map(rowOf).join('\n')}
</tbody>
</table>
</section>`;
}
