import fc from 'fast-check';

const ODD_TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', '\u202e', '\r\n', '\u001b[2J', '%', '..', '<script>', "';--", 'x'.repeat(5000)],
  ...['__proto__', 'constructor', 'toString', 'length', 'null', 'NaN', '-1', '1.5', '1e21', '4294967296'],
];
const ODD_NUMBERS = [0, -1, 1, 2, 5, 7, 23, 99, 0.5, 2 ** 31, 2 ** 53 - 1, 2 ** 53, -(2 ** 53), 1e308];

export const oddText = fc.oneof(fc.constantFrom(...ODD_TEXTS), fc.string({ unit: 'binary', maxLength: 8 }));

const junk = fc.oneof(
  oddText,
  fc.constantFrom(...ODD_NUMBERS),
  fc.constantFrom(null, true, false, [], {}, [[]], [null], { toString: 1, valueOf: 1 }, { length: 1e9 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** Every `[holder, key]` inside a value. */
function placesIn(holder) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

// Plain assignment would take "__proto__" for the prototype, where JSON.parse makes a key of it.
const put = (holder, key, value) =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

const EDITS = {
  replace: (holder, key, { value }) => put(holder, key, value),
  remove: (holder, key) => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
  add: (holder, key, { name, value }) => (Array.isArray(holder) ? holder.push(holder[key]) : put(holder, name, value)),
  wrap: (holder, key) => put(holder, key, [holder[key]]),
  /** To a value of the same type, which a schema is likelier to let through. */
  nudge(holder, key, { name, number }) {
    const was = holder[key];
    const nudged = { number, string: name, boolean: !was }[typeof was];
    put(holder, key, nudged ?? (Array.isArray(was) ? [] : null));
  },
};

const edit = fc.record({
  how: fc.constantFrom(...Object.keys(EDITS)),
  place: fc.noBias(fc.nat()),
  name: oddText,
  number: fc.constantFrom(...ODD_NUMBERS),
  value: junk,
});

/** Functions that return a copy of some JSON with a few things wrong in it. */
export const jsonMangler = fc.array(edit, { minLength: 1, maxLength: 2 }).map((edits) => {
  const mangle = (json) => {
    const root = { json: structuredClone(json) };
    for (const { how, place, ...material } of edits) {
      const places = placesIn(root);
      if (places.length > 0) EDITS[how](...places[place % places.length], structuredClone(material));
    }
    return root.json;
  };
  return Object.assign(mangle, { [fc.toStringMethod]: () => fc.stringify(edits) });
});

const scrap = fc.oneof(
  fc.uint8Array({ maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(...'{}[]:,-?&*!|>\'"#%@\\ \t\n\r0e.'), maxLength: 6 }),
  fc.constantFrom('&a [*a]', '!!binary ', '!!set ', '<<: ', '? ', '---\n', '%YAML 1.1\n---\n', '\uFEFF', '1e999'),
);

/** Functions that return a text's bytes with a piece cut out, put in or both. */
export const byteMangler = fc
  .record({ place: fc.noBias(fc.nat()), cut: fc.constantFrom(0, 1, 3, 20, Number.POSITIVE_INFINITY), scrap })
  .map((splice) => {
    const mangle = (text) => {
      const bytes = Buffer.from(text);
      const from = splice.place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, from), Buffer.from(splice.scrap), bytes.subarray(from + splice.cut)]);
    };
    return Object.assign(mangle, { [fc.toStringMethod]: () => fc.stringify(splice) });
  });

/** Functions from JSON to the bytes of a message or file that has gone wrong in either way. */
export const mangler = fc.oneof(
  { weight: 3, arbitrary: jsonMangler.map((mangle) => told(mangle, (json) => JSON.stringify(mangle(json)) ?? '')) },
  { weight: 1, arbitrary: byteMangler.map((mangle) => told(mangle, (json) => mangle(JSON.stringify(json)))) },
);

function told(mangle, write) {
  return Object.assign((json) => Buffer.from(write(json)), { [fc.toStringMethod]: mangle[fc.toStringMethod] });
}

/** What would show that a fault of the program's own had been passed off as a refusal. */
export const LEAKED_FAULT =
  /\n\s+at |TypeError|RangeError|Cannot read prop|is not a function|is not iterable|\[object /;

/** `IDES_MANGLE=50` makes every property try 50 times as much. */
export const runs = (numRuns) => ({ numRuns: numRuns * Number(process.env.IDES_MANGLE ?? 1) });
