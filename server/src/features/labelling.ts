import type { TextEdit } from 'vscode-languageserver-types';
import type { Block } from '../format/block';
import { confirmationsOf, writeConfirmed } from '../format/confirmed';
import { RteDocument } from '../format/document';
import { setFields, type FieldChanges } from '../format/edits';
import { isLabelName, readLabel } from '../format/labels';
import { VOTE_NAMES } from '../format/names';
import { fieldValue } from '../format/pair';
import type { LabelParams, LabelResult, MoveParams, MoveResult, Refusal } from '../protocol/labelling';
import { InputError } from '../support/errors';
import type { Context } from './gate';
import { locationOf } from './pair-file';
import { isWaiting, nextInQueue, orderOf } from './queue';

export function label(context: Context, { pair, fields, queue }: LabelParams): LabelResult | Refusal {
  const { file } = context;
  const { document } = file;
  const index = file.resolve(pair);
  if (typeof index !== 'number') return index;
  const { block } = file.entries[index];
  const isReview = queue !== undefined && ['doubted', 'disputes'].includes(orderOf(file));
  const edits = setFields(block, changesOf(block, fields, isReview), document.eol);
  const edited = afterEdits(block, edits);
  const next = queue && leave(context, index);
  const shift = next !== undefined && next > index ? edited.lineCount - block.lineCount : 0;
  return {
    status: 'ok',
    version: file.version,
    edits: document.placeEdits(index, edits),
    pair: locationOf(file.refOf(index), index, edited, document.firstLineOf(index)),
    next: next === undefined ? null : file.locate(next, shift),
  };
}

export function move(context: Context, { from, to }: MoveParams): MoveResult | Refusal {
  const { file } = context;
  const start = from ? file.resolve(from) : 0;
  // A cursor above the first pair names none, but one can move on from there.
  const isAtTop = to === 'resume' || (to !== 'here' && from !== undefined && 'line' in from);
  if (typeof start !== 'number' && (start.status === 'stale' || !isAtTop)) return start;
  const index = destination(context, typeof start === 'number' ? start : 0, to);
  const entry = index === undefined ? undefined : file.entries[index];
  const found = index !== undefined && entry?.isPair && { pair: file.locate(index), fields: ownFields(entry.block) };
  return { status: 'ok', version: file.version, ...(found || { pair: null, fields: {} }) };
}

/** A pair's gold labels, `note`, `unsure` and `skip`, as far as it has them. */
export function ownFields(block: Block): Record<string, string> {
  const present = VOTE_NAMES.flatMap((name) => {
    const text = fieldValue(block.fields, name);
    const value = text !== undefined && isLabelName(name) ? readLabel(name, text) : text;
    return value === undefined ? [] : [[name, value] as const];
  });
  return Object.fromEntries(present);
}

function destination(context: Context, index: number, to: MoveParams['to']): number | undefined {
  if (to === 'above' || to === 'below') return index + (to === 'above' ? -1 : 1);
  const stays = to === 'here' || (to === 'resume' && isWaiting(context, context.file.entries[index]));
  return stays ? index : leave(context, index);
}

/** In a ranked order a pair that is left goes to the back, or it would come up again at once. */
function leave(context: Context, index: number): number | undefined {
  const { file } = context;
  const { key } = file.refOf(index);
  file.passed.delete(key);
  file.passed.add(key);
  return nextInQueue(context, index);
}

function changesOf(block: Block, fields: LabelParams['fields'], isReview: boolean): FieldChanges {
  const changes: Record<string, string | null> = {};
  const confirmations = confirmationsOf(block);
  for (const [name, text] of Object.entries(fields)) {
    const value = text !== null && isLabelName(name) ? readLabel(name, text) : text;
    if (!VOTE_NAMES.includes(name) || value === undefined) throw new InputError(`"${name}: ${text}" is no label`);
    changes[name] = value;
    if (!isLabelName(name) || value === null) continue;
    if (isReview) confirmations.set(name, value);
    // A label answers a bare flag. One with a reason stays, since the reason would be lost.
    for (const flag of ['unsure', 'skip']) {
      if (!(flag in fields) && fieldValue(block.fields, flag) === 'yes') changes[flag] = null;
    }
  }
  if (isReview && confirmations.size > 0) changes.confirmed = writeConfirmed(confirmations);
  return changes;
}

function afterEdits(block: Block, edits: readonly TextEdit[]): Block {
  const document = new RteDocument(block.text);
  for (const { range, newText } of edits.toReversed()) document.update({ range, text: newText });
  return document.blocks[1];
}
