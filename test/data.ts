import { join } from 'node:path';

/** The folder with `data/` and `oracles/`. Tests that read it are skipped where RTE_DATA does not name one. */
const folder = process.env.RTE_DATA;

export const hasData = Boolean(folder);
export const dataPath = (...parts: string[]) => join(folder ?? '', ...parts);
