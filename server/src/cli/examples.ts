// What `train`, `eval` and `kernel` share: from a file of pairs to examples.
import { dirname, resolve } from 'node:path';
import { analysePair } from '../alignment/analyse';
import { DEFAULT_OPTIONS } from '../alignment/options';
import type { Resources } from '../alignment/resources';
import { toExample, type Example, type Labelled } from '../entailment/example';
import type { ModelSetup } from '../entailment/model';
import { trainingLabel } from '../format/labels';
import { fieldValue, sidesOf, type Pair } from '../format/pair';
import { readSettings } from '../format/settings';
import { readCorpus } from '../host/read-corpus';
import { loadResources } from '../host/resources';
import { InputError } from '../support/errors';
import { tell, withProgress } from './output';

export interface ResourceFlags {
  language?: string;
  counts?: string;
}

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
  const language = flags.language ?? fieldValue(corpus.settings, 'language');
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

/** Throws an InputError that names the pair. */
export function forPair<T>({ path, pairs }: PairSource, index: number, work: (pair: Pair) => T): T {
  try {
    return work(pairs[index]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { id } = pairs[index];
    throw new InputError(`${path}: pair number ${index + 1}${id === null ? '' : ` (${id})`}: ${error.message}`);
  }
}

export function exampleOf(
  pair: Pair,
  resources: Resources,
  { anchoring, kernel }: Omit<ModelSetup, 'language'>,
): Example {
  return toExample(analysePair(sidesOf(pair), resources, { ...DEFAULT_OPTIONS, anchoring }), kernel);
}

/** Pairs without a label are counted and left out. So is one that cannot be analysed, by name. */
export function labelledPairs(source: PairSource, resources: Resources, setup: ModelSetup): Promise<LabelledPair[]> {
  const { path, pairs, machines } = source;
  const labels = pairs.map((pair) => trainingLabel(pair, machines));
  const unlabelled = labels.filter((label) => label === undefined).length;
  if (unlabelled > 0) tell(`${path}: ${unlabelled} of ${pairs.length} pairs have no usable "entails" label`);
  return withProgress('Analysing', (report) =>
    labels.flatMap((entails, index) => {
      report(index, pairs.length);
      if (entails === undefined) return [];
      try {
        const example = forPair(source, index, (pair) => exampleOf(pair, resources, setup));
        return [{ ...sidesOf(pairs[index]), entails, example }];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        tell(`${error.message}; it is left out`);
        return [];
      }
    }),
  );
}
