// A file on disk with its models, for the commands that work through all of it.
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Warn } from '../exchange/format';
import { isRte, rteText } from '../exchange/read-source';
import { Gate, type Context } from '../features/gate';
import { PairFile } from '../features/pair-file';
import { writeRte } from '../format/writer';
import { FileModels } from './file-models';
import { Pool } from './pool';
import { foreignCorpus, readSource } from './read-corpus';
import { setupOf, type Setup } from './setup';
import { learnLabels } from './study';
import type { Work } from './teacher';

const BATCH_SIZE = 16;
/** Fewer would not repay the start of a worker. */
const PAIRS_A_THREAD = 100;

export interface Batch extends Context {
  models: FileModels;
}

export async function withPool<T>(work: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = new Pool(BATCH_SIZE);
  try {
    return await work(pool);
  } finally {
    pool.stop();
  }
}

export function growFor(pool: Pool, pairCount: number): void {
  pool.grow(Math.min(availableParallelism(), Math.floor(pairCount / PAIRS_A_THREAD)));
}

/** Any importable format is read as the .rte file that it would become. */
export async function readPairFile(path: string, warn: Warn): Promise<{ file: PairFile; isImported: boolean }> {
  const source = await readSource(path, { warn });
  const isImported = !isRte(source);
  const text = isImported ? writeRte(await foreignCorpus(source)) : rteText(source);
  return { file: new PairFile(pathToFileURL(path).href, text), isImported };
}

export async function openBatch(file: PairFile, pool: Pool, overrides: Partial<Setup> = {}): Promise<Batch> {
  growFor(pool, file.entries.length);
  const models = new FileModels(pool, { ...setupOf(file), ...overrides });
  await models.opened;
  return { file, models, gate: new Gate(file, () => models) };
}

/** Leaves the verdicts as they are in an editor that has come to rest. */
export async function adapt(batch: Batch, work: Work): Promise<void> {
  await learnLabels(batch, batch.models, work);
  await batch.models.teacher.refit(work);
}
