import { at } from '../../kernel/lists.ts';
import type { Report, Section } from './report.ts';

const WIDTH = 116;

export function asText({ title, lead, sections }: Report): string {
  const parts = sections.flatMap((section) => [
    section.heading,
    ...section.notes.map(wrapped),
    padded(section)
      .map((cells) => `  ${cells.join('  ')}`.trimEnd())
      .join('\n'),
  ]);
  return [title, ...lead.map(wrapped), ...parts].join('\n\n');
}

export function asMarkdown({ title, lead, sections }: Report): string {
  const parts = sections.flatMap((section) => {
    const table = padded(section);
    const rule = at(table, 0).map(({ length }) => '-'.repeat(length));
    const lines = table.toSpliced(1, 0, rule).map((cells) => `| ${cells.join(' | ')} |`);
    return [`## ${section.heading}`, ...section.notes.map(wrapped), lines.join('\n')];
  });
  return `${[`# ${title}`, ...lead.map(wrapped), ...parts].join('\n\n')}\n`;
}

/** The headings and the rows, with each column of one width. */
function padded({ columns, rows }: Section): string[][] {
  const table = [columns, ...rows.map(({ cells }) => cells)];
  const widths = columns.map((_, column) => Math.max(...table.map((cells) => at(cells, column).length)));
  return table.map((cells) => cells.map((cell, column) => cell.padEnd(at(widths, column))));
}

function wrapped(paragraph: string): string {
  return paragraph.replace(new RegExp(`(.{1,${WIDTH}})(?: |$)`, 'g'), '$1\n').trimEnd();
}
