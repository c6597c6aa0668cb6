// What the features need of the models. The host provides it, and the gate guards it.
import type { Analysis } from '../alignment/analysis';
import type { RelatedWords } from '../alignment/related-words';
import type { Neighbour } from '../entailment/learner';
import type { Explanation, Verdict } from '../entailment/verdict';
import type { Token } from '../language/text';
import type { Entry } from './entry';

/** Why a pair has no analysis, in words for the user. */
export interface Failure {
  failure: string;
}

/** What the models make of a pair, small enough to keep for every pair of a file. */
export interface Opinion {
  /** The more general side, where that is clear enough to doubt a label. */
  clearSide: 'H' | 'T' | null;
  /** Null where there is no model to give one. It never rests on the pair's own label. */
  verdict: Verdict | null;
}

export interface Reasons {
  explanation: Explanation | null;
  /** Their hashes are `Entry.duplicateHash`. */
  neighbours: Neighbour[];
}

export interface PhraseCounts {
  documents: number;
  /** How many documents hold each phrase, and how many hold them all. */
  each: number[];
  together: number;
}

/** A model or an index that cannot be used. */
export interface SetupProblem {
  setting: 'counts' | 'model';
  message: string;
}

/** No call rejects. */
export interface Models {
  readonly problems: readonly SetupProblem[];
  analyse(entry: Entry): Promise<Analysis | Failure>;
  /** Null for a pair that cannot be analysed. */
  judge(entry: Entry): Promise<Opinion | null>;
  /** The last answer of `judge`, if there is one yet. It may be a few labels behind. */
  lastOpinion(entry: Entry): Opinion | null | undefined;
  explain(entry: Entry): Promise<Reasons | null>;
  relatedWords(token: Token): Promise<RelatedWords | null>;
  count(phrases: string[]): Promise<PhraseCounts | null>;
}
