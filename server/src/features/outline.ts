import { SymbolKind, type DocumentSymbol } from 'vscode-languageserver-types';
import { shortened } from '../protocol/wording';
import type { Entry } from './entry';
import { endOfFields, type PairFile } from './pair-file';

/** More would slow the editor down on every edit. "Go to Pair" searches them all. */
const MAX_SYMBOLS = 5000;
const LONGEST_TEXT = 60;

const known = new WeakMap<Entry, { name: string; detail: string }>();

export function outline({ document, entries }: PairFile): DocumentSymbol[] {
  return entries.slice(1, MAX_SYMBOLS + 1).map((entry, i) => {
    const texts = known.get(entry) ?? { name: asText(entry.block.id ?? ''), detail: asText(entry.text.h) };
    known.set(entry, texts);
    const start = { line: 0, character: 0 };
    const range = document.placeRange(i + 1, { start, end: endOfFields(entry.block) });
    const selectionRange = { start: range.start, end: range.start };
    return {
      name: texts.name || `Pair ${i + 1}`,
      detail: texts.detail,
      kind: SymbolKind.Struct,
      range,
      selectionRange,
    };
  });
}

/** VS Code's list of symbols would draw `$(bug)` as an icon. */
const asText = (text: string): string => shortened(text, LONGEST_TEXT).trim().replaceAll('$(', '$\u200B(');
