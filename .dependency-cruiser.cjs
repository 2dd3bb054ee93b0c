// A layer may import only those before it. The web app is the exception, with a rule of its own.
const layers = ['kernel', 'games', 'protocol', 'lab', 'store', 'tables', 'server', 'cli', 'web'];
const within = (names) => `^src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(`${layer}-imports-up`, { path: within([layer]) }, { path: within(layers.slice(index + 1)) }),
      ),
    forbid('web-stays-off-the-server', { path: '^src/web/' }, { path: within(layers.slice(3, -1)) }),
    forbid(
      'runs-in-a-browser',
      { path: within(['kernel', 'games', 'protocol', 'web']) },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'pages-load-no-schemas-of-answers',
      { path: '^src/web/' },
      { path: '^src/protocol/(answers|alerts|play|routes|openapi)\\.ts$', dependencyTypesNot: ['type-only'] },
    ),
    forbid('games-stand-apart', { path: '^src/games/([^/]+)/' }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
    forbid(
      'only-the-registry-names-a-game',
      { path: within(['protocol', 'store', 'tables', 'server']) },
      { path: '^src/games/[^/]+/' },
    ),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
