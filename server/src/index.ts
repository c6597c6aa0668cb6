// The library: what `rte analyze --no-adapt` does, for one pair at a time, and the .rte format.
import type { PairText } from './alignment/analysis';
import { judge } from './entailment/model';
import { reportOn, type Report } from './features/report';
import type { Corpus } from './format/pair';
import { readGeneralityOptions, type GeneralityOptions } from './generality/options';
import { Analyser } from './host/analyser';
import { readCorpus as readAnyFormat } from './host/read-corpus';
import { InputError } from './support/errors';

export { goldLabel, votesOn } from './format/labels';
export { fieldValue, sidesOf, type Corpus, type Field, type Pair } from './format/pair';
export { readRte } from './format/reader';
export { writeRte } from './format/writer';
export { InputError, type GeneralityOptions, type PairText, type Report };

/** Reads an .rte file or one of any importable format, gzipped or not. */
export const readCorpus = (path: string): Promise<Corpus> => readAnyFormat(path);

export interface AnalyzerOptions {
  /** A BCP 47 tag; English by default. */
  language?: string;
  /** The path of a count index from `rte index`. */
  counts?: string;
  /** The path of a model from `rte train`. */
  model?: string;
  generality?: Partial<GeneralityOptions>;
}

/** Loads the models once. It and the function that it gives throw an InputError for what they cannot use. */
export function createAnalyzer({ language = 'en', generality = {}, ...paths }: AnalyzerOptions = {}): (
  pair: PairText,
) => Report {
  const analyser = new Analyser({ language, generality: readGeneralityOptions(generality), ...paths });
  if (analyser.problems.length > 0) throw new InputError(analyser.problems[0].message);
  return (pair) => {
    const analysis = analyser.analyse(pair);
    const verdict = analyser.model && judge(analyser.model, analyser.example(pair, analysis));
    return reportOn(analysis, { clearSide: null, verdict });
  };
}
