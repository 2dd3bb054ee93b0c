/** What to do with the cardboard after a roll, in order. */
export function OnTheBoard({ consequences }: { consequences: readonly Consequence[] }) {
  return (
    <>
      <h3 className="eyebrow assassination-side">On the board</h3>
      <ol className="consequences" aria-label="Consequences">
        {consequences.map(({ headline, details }) => (
          <li key={headline}>
            <b>{headline}</b>
            {details.map((detail) => (
              <p key={detail} className="soft small">
                {detail}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </>
  );
}

/** One thing for the players to do with the cardboard. */
export interface Consequence {
  readonly headline: string;
  readonly details: readonly string[];
}
