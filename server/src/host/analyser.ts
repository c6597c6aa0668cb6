import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { compareSides, readSide } from '../alignment/analyse';
import type { Analysis, PairText, Side } from '../alignment/analysis';
import { DEFAULT_OPTIONS, type AnalysisOptions } from '../alignment/options';
import { ENGLISH, type Resources } from '../alignment/resources';
import { toExample, type Example } from '../entailment/example';
import type { Model } from '../entailment/model';
import type { SetupProblem } from '../features/models';
import { primaryLanguage } from '../language/words';
import { messageOf } from '../support/errors';
import { loadModel } from './model';
import { loadResources } from './resources';
import type { Setup } from './setup';

/** In characters. A keystroke changes one side only, and most corpora give a T several hypotheses in a row. */
const CACHED_SIDES = 100_000;

/** The resources and the model of one file, loaded. What fails to load is left out and becomes a problem. */
export class Analyser {
  readonly resources: Resources;
  readonly model: Model | null;
  readonly problems: SetupProblem[];
  private readonly sides = new LRUCache<string, Side>({
    maxSize: CACHED_SIDES,
    sizeCalculation: (_, key) => key.length,
  });
  private readonly options: AnalysisOptions;
  /** A model must see a pair as it saw its training pairs, whatever the user has chosen to look at. */
  private readonly modelOptions: AnalysisOptions;

  constructor({ language, counts, model, generality }: Setup) {
    const { resources, problems } = loadResources({ language, counts: counts ?? undefined });
    this.resources = resources;
    this.problems = problems.map((message) => ({ setting: 'counts', message }));
    this.model = model === null ? null : this.load(model);
    this.options = { ...DEFAULT_OPTIONS, generality };
    const modelOptions = { ...DEFAULT_OPTIONS, anchoring: this.model?.anchoring ?? DEFAULT_OPTIONS.anchoring };
    this.modelOptions = isDeepStrictEqual(modelOptions, this.options) ? this.options : modelOptions;
  }

  /** As the user sees it. Throws an InputError. */
  analyse(text: PairText): Analysis {
    return this.compare(text, this.options);
  }

  /** As the model sees it. Where that is as the user does, `shown` spares a second analysis. */
  analyseForModel(text: PairText, shown?: Analysis): Analysis {
    return shown && this.modelOptions === this.options ? shown : this.compare(text, this.modelOptions);
  }

  example(text: PairText, shown?: Analysis): Example {
    return toExample(this.analyseForModel(text, shown), this.model?.kernel);
  }

  private compare({ t, h, tTree, hTree }: PairText, options: AnalysisOptions): Analysis {
    return compareSides(this.side('T', t, tTree), this.side('H', h, hTree), this.resources, options);
  }

  private side(name: 'T' | 'H', text: string, tree: string | undefined): Side {
    const key = JSON.stringify([text, tree]);
    const side = this.sides.get(key) ?? readSide(name, text, tree, this.resources);
    this.sides.set(key, side);
    return side;
  }

  private load(path: string | undefined): Model | null {
    const { language } = this.resources;
    if (path === undefined && language !== ENGLISH) return null;
    try {
      const model = loadModel(path);
      if (primaryLanguage(model.language) === language) return model;
      this.problems.push({
        setting: 'model',
        message: `${path} is a model for "${model.language}", not "${language}"`,
      });
    } catch (error) {
      this.problems.push({ setting: 'model', message: messageOf(error) });
    }
    return null;
  }
}
