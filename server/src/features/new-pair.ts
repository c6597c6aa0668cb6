import { linesOf } from '../format/block';
import { randomId } from '../format/ids';
import { readRte } from '../format/reader';
import { writePair } from '../format/writer';
import type { NewPairResult, Refusal } from '../protocol/labelling';
import type { PairTarget } from '../protocol/pairs';
import { Entry } from './entry';
import { endOfFields, locationOf, type PairFile } from './pair-file';
import { refOf } from './pair-keys';

/** Adds a pair below whose H starts as a copy of T. */
export function newPair(file: PairFile, target: PairTarget): NewPairResult | Refusal {
  const index = file.resolve(target);
  if (typeof index !== 'number') return index;
  const { block, text } = file.entries[index];
  const { eol } = file.document;
  const written = writePair({ id: randomId(), fields: ['T', 'H'].map((name) => ({ name, value: text.t })) }, eol);
  // A comment further down is about the pair below, and stays with it.
  const lastLine = Math.max(endOfFields(block).line, block.badLines.at(-1) ?? 0);
  const end = { line: file.document.firstLineOf(index) + lastLine, character: linesOf(block)[lastLine].length };
  const [added] = readRte(written).pairs;
  const ref = refOf(new Entry(added, file.settings.machines));
  const location = locationOf(ref, index + 1, added, end.line + 2);
  return {
    status: 'ok',
    version: file.version,
    edits: [{ range: { start: end, end }, newText: eol + eol + written.slice(0, -eol.length) }],
    pair: { ...location, cursor: location.range.end },
  };
}
