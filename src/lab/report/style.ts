/** The table's own palette. A report is one file, so it has no fonts of its own. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --ground: light-dark(#f1e7d2, #171112);
  --panel: light-dark(#fcf7ea, #241b1c);
  --line: light-dark(#d5c29a, #4b3a36);
  --line-strong: light-dark(#8c7446, #98806a);
  --ink: light-dark(#2b1b17, #f3e8d3);
  --ink-soft: light-dark(#624d40, #c5b29a);
  --red: light-dark(#921d24, #f59a8f);
  --gold: light-dark(#74530c, #e9c46a);
  --green: light-dark(#375c23, #a6cf87);
}
body {
  max-width: 86rem; margin: 0 auto; padding: 1rem; background: var(--ground); color: var(--ink);
  font: 1rem/1.45 "Alegreya Sans", "Gill Sans", system-ui, sans-serif;
}
h1, h2 { color: var(--red); font-family: Cinzel, "Trajan Pro", Georgia, serif; line-height: 1.2; }
h2 { margin: 0; padding-bottom: 0.3rem; border-bottom: 3px double var(--line-strong); font-size: 1.25rem; }
p { max-width: 48rem; }
section { margin: 1.5rem 0; padding: 1rem; border: 1px solid var(--line); border-radius: 0.6rem; background: var(--panel); }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
thead { position: sticky; top: 0; background: var(--panel); color: var(--ink-soft); }
tr { border-bottom: 1px solid var(--line); }
th, td { padding: 0 0.8rem 0 0; text-align: left; }
td { white-space: nowrap; }
.chart { width: 30%; min-width: 14rem; padding: 0 1.6rem 0 1rem; }
svg { display: block; width: 100%; overflow: visible; }
text { fill: currentColor; font-size: 0.8rem; font-weight: 400; text-anchor: middle; }
g { fill: currentColor; stroke: currentColor; stroke-width: 2; }
.grid { stroke: var(--line); }
.zero { stroke: var(--line-strong); stroke-width: 1.5; }
.tick { color: var(--gold); stroke: currentColor; stroke-width: 4; }
.red { color: var(--red); }
.green { color: var(--green); }
.gold { color: var(--gold); }
.grey { color: var(--line-strong); }
.legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; padding: 0; font-size: 0.9rem; list-style: none; }
.legend i { display: inline-block; width: 0.7em; height: 0.7em; margin-right: 0.4em; border-radius: 50%; background: currentColor; }
.legend .tick { width: 4px; height: 0.9em; border-radius: 0; }
@media (max-width: 72rem) {
  table, thead, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; column-gap: 0.8rem; padding: 0.4rem 0; }
  thead th:not(.chart) { display: none; }
  th, td { padding: 0; }
  tbody th { width: 100%; font-size: 1rem; }
  td[data-label]::before { color: var(--ink-soft); content: attr(data-label) ": "; }
  td:empty { display: none; }
  .chart { box-sizing: border-box; width: 100%; padding: 0 1rem; }
}
`;
