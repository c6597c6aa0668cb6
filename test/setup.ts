import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.RTE_SEED ?? 2006) });
