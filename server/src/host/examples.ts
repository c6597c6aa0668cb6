// The work on each pair that `train` and `eval` share out among threads.
import { analysePair } from '../alignment/analyse';
import type { PairText } from '../alignment/analysis';
import { DEFAULT_OPTIONS } from '../alignment/options';
import type { Resources } from '../alignment/resources';
import { toExample, type Example } from '../entailment/example';
import { judge, type Model, type ModelSetup } from '../entailment/model';
import type { Verdict } from '../entailment/verdict';
import type { Failure } from '../features/models';
import { InputError } from '../support/errors';
import { loadModel } from './model';
import { loadResources } from './resources';

export interface Encoding extends ModelSetup {
  /** The path of a count index, if not the shipped one. */
  counts?: string;
}

export function exampleOf(
  text: PairText,
  resources: Resources,
  { anchoring, kernel }: Omit<ModelSetup, 'language'>,
): Example {
  return toExample(analysePair(text, resources, { ...DEFAULT_OPTIONS, anchoring }), kernel);
}

export function encodeTexts(encoding: Encoding, texts: PairText[]): (Example | Failure)[] {
  const { resources } = loadResources(encoding);
  return texts.map((text) => {
    try {
      return exampleOf(text, resources, encoding);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { failure: error.message };
    }
  });
}

const models = new Map<string | undefined, Model>();

/** By the model at `path`, which is read once a thread, or else by the shipped one. */
export function judgeExamples(path: string | undefined, examples: Example[]): Verdict[] {
  const model = models.get(path) ?? loadModel(path);
  models.set(path, model);
  return examples.map((example) => judge(model, example));
}
