import type { Analysis } from '../../alignment/analysis';
import type { Opinion } from '../models';
import type { SideName } from '../words';

export interface Mark {
  text: string;
  /** What the text means, in words. */
  note?: string;
  /** It stands after this many tokens of a side. Without it, it is about the whole pair. */
  after?: { side: SideName; tokens: number };
}

/** One kind of inlay hint. To add one, write one of these and list it in `inlay-hints.ts` under its setting. */
export type HintKind = (analysis: Analysis, judge: () => Promise<Opinion | null>) => Mark[] | Promise<Mark[]>;
