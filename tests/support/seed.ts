import fc from 'fast-check';

fc.configureGlobal({ seed: 44, numRuns: 200 });
