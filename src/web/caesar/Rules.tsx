export function Rules() {
  return (
    <div className="stack rules">
      <p>
        <em>Everyone wants Caesar dead. Nobody wants to be the one who struck alone.</em>
      </p>
      <p>
        You start on space I, and Caesar stands on VI. Each round everyone secretly picks a step: <b>−1, 0, +1 or +2</b>
        . You cannot repeat your last pick, or go back from I. Then all move at once, and whoever reaches VI strikes.
      </p>
      <dl>
        <dt>Two or more strike</dt>
        <dd>They all win.</dd>
        <dt>One strikes alone</dt>
        <dd>He takes the blame. Whoever is nearest behind him wins.</dd>
        <dt>All pick +1, or all +2</dt>
        <dd>Unless Caesar fell, the guards notice. Nobody wins.</dd>
        <dt>All pick −1</dt>
        <dd>The plot is dropped. Nobody wins.</dd>
      </dl>
      <p>
        The winners split <b>one glory</b> between them, so the fewer the better.
      </p>
    </div>
  );
}
