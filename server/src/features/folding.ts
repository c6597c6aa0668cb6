import type { FoldingRange } from 'vscode-languageserver-types';
import { endOfFields, type PairFile } from './pair-file';

/** As many as VS Code keeps. They are asked for after every edit. */
const MAX_RANGES = 5000;

export function foldingRanges({ document }: PairFile): FoldingRange[] {
  return document.blocks
    .slice(1, MAX_RANGES + 1)
    .map((block, i) => {
      const startLine = document.firstLineOf(i + 1);
      return { startLine, endLine: startLine + endOfFields(block).line };
    })
    .filter(({ startLine, endLine }) => endLine > startLine);
}
