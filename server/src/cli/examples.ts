// What `train`, `eval` and `kernel` share: from a file of pairs to examples.
import { dirname, resolve } from 'node:path';
import type { Resources } from '../alignment/resources';
import type { Labelled } from '../entailment/example';
import type { ModelSetup } from '../entailment/model';
import { trainingLabel } from '../format/labels';
import { sidesOf, type Pair } from '../format/pair';
import { readSettings } from '../format/settings';
import { growFor } from '../host/batch';
import type { ModelThread, Pool } from '../host/pool';
import { readCorpus } from '../host/read-corpus';
import { loadResources } from '../host/resources';
import { InputError } from '../support/errors';
import { languageOf, type ResourceFlags } from './language';
import { tell, withProgress } from './output';

/** A file's pairs and its settings. A flag goes before the file's own setting. */
export interface PairSource extends ResourceFlags {
  path: string;
  pairs: readonly Pair[];
  machines: ReadonlySet<string>;
  model?: string;
}

export interface LabelledPair extends Labelled {
  t: string;
  h: string;
}

export async function readPairs(path: string, flags: ResourceFlags): Promise<PairSource> {
  const corpus = await readCorpus(path, { warn: tell });
  const { counts, model, machines } = readSettings(corpus.settings);
  const beside = (file: string | undefined): string | undefined => file && resolve(dirname(path), file);
  const language = await languageOf(path, corpus.settings, flags);
  return {
    path,
    pairs: corpus.pairs,
    machines,
    language,
    counts: flags.counts ?? beside(counts),
    model: beside(model),
  };
}

/** Figures made without one of the resources would be wrong unnoticed, so here its lack is an error. */
export function requireResources(settings: ResourceFlags): Resources {
  const { resources, problems } = loadResources(settings);
  if (problems.length > 0) throw new InputError(problems[0]);
  return resources;
}

function pairName({ path, pairs }: PairSource, index: number): string {
  const { id } = pairs[index];
  return `${path}: pair number ${index + 1}${id === null ? '' : ` (${id})`}`;
}

/** Throws an InputError that names the pair. */
export function forPair<T>(source: PairSource, index: number, work: (pair: Pair) => T): T {
  try {
    return work(source.pairs[index]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${pairName(source, index)}: ${error.message}`);
  }
}

/** Each item's result, in order, under a progress bar. */
export function onAllCores<Item, Result>(
  pool: Pool,
  title: string,
  items: readonly Item[],
  work: (thread: ModelThread, batch: Item[]) => Promise<Result[]>,
): Promise<Result[]> {
  growFor(pool, items.length);
  return withProgress(title, async (report) => {
    const results: Result[] = [];
    for await (const [, result] of pool.map(items, work)) report(results.push(result), items.length);
    return results;
  });
}

/** Pairs without a label are counted and left out. So is one that cannot be analysed, by name. */
export async function labelledPairs(
  pool: Pool,
  source: PairSource,
  { language, anchoring, kernel }: ModelSetup,
): Promise<LabelledPair[]> {
  const { path, pairs, machines, counts } = source;
  const labelled = pairs.flatMap((pair, index) => {
    const entails = trainingLabel(pair, machines);
    return entails === undefined ? [] : { ...sidesOf(pair), entails, index };
  });
  const unlabelled = pairs.length - labelled.length;
  if (unlabelled > 0) tell(`${path}: ${unlabelled} of ${pairs.length} pairs have no usable "entails" label`);
  const examples = await onAllCores(pool, 'Analysing', labelled, (thread, texts) =>
    thread.call('encodeTexts', { language, counts, anchoring, kernel }, texts),
  );
  return labelled.flatMap(({ t, h, entails, index }, i) => {
    const example = examples[i];
    if (!('failure' in example)) return { t, h, entails, example };
    tell(`${pairName(source, index)}: ${example.failure}; it is left out`);
    return [];
  });
}
