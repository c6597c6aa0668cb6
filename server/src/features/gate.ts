import type { Analysis } from '../alignment/analysis';
import type { RelatedWords } from '../alignment/related-words';
import type { Token } from '../language/text';
import { answers, type Entry } from './entry';
import type { Failure, Models, Opinion, Reasons, SetupProblem, PhraseCounts } from './models';
import type { PairFile } from './pair-file';

/**
 * The one way from a feature to the models, and so the one place that enforces blind labelling: whatever is asked
 * about a hidden pair, the answer is null.
 */
export class Gate {
  constructor(
    private readonly file: PairFile,
    private readonly models: () => Models,
  ) {}

  /** Which files are missing or damaged says nothing of any pair. */
  get problems(): readonly SetupProblem[] {
    return this.models().problems;
  }

  /** Under `after-label` a pair needs gold labels for the annotator's task and for the file's own. */
  shows(entry: Entry): boolean {
    const { suggestions, task = [] } = this.file.settings;
    if (!entry.isPair || suggestions === 'never') return false;
    return suggestions === 'always' || (answers(entry.labels.gold, task) && answers(entry.labels.gold, this.file.task));
  }

  analyse(entry: Entry): Promise<Analysis | Failure | null> {
    return this.guard(entry, (models) => models.analyse(entry));
  }

  /** For features that have nothing to say about a pair that cannot be analysed. */
  async analysisOf(entry: Entry): Promise<Analysis | null> {
    const analysis = await this.analyse(entry);
    return analysis && 'failure' in analysis ? null : analysis;
  }

  judge(entry: Entry): Promise<Opinion | null> {
    return this.guard(entry, (models) => models.judge(entry));
  }

  /** At once, for work over the whole file. Null too where the background has not reached the pair. */
  lastOpinion(entry: Entry): Opinion | null {
    return (this.shows(entry) && this.models().lastOpinion(entry)) || null;
  }

  explain(entry: Entry): Promise<Reasons | null> {
    return this.guard(entry, (models) => models.explain(entry));
  }

  relatedWords(entry: Entry, token: Token): Promise<RelatedWords | null> {
    return this.guard(entry, (models) => models.relatedWords(token));
  }

  count(entry: Entry, phrases: string[]): Promise<PhraseCounts | null> {
    return this.guard(entry, (models) => models.count(phrases));
  }

  /** It asks twice, because the file may turn blind while the models work. */
  private async guard<T>(entry: Entry, ask: (models: Models) => Promise<T>): Promise<T | null> {
    if (!this.shows(entry)) return null;
    const answer = await ask(this.models());
    return this.shows(entry) ? answer : null;
  }
}

/** What every feature is a function of. */
export interface Context {
  file: PairFile;
  gate: Gate;
}
