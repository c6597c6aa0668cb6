import { group } from 'd3-array';
import { lastLineOf, linesOf, type Block, type Place, type PlacedField } from './block';
import type { RteDocument } from './document';
import { setId } from './edits';
import { fieldProblems } from './field-problems';
import { idGiver } from './ids';
import { CONFLICT_MARKER, trimmedColumns } from './line';
import { knownName, type Scope } from './names';
import { soleField } from './pair';
import { error, quote, replacing, warning, type Fix, type Problem } from './problem';
import { CONTINUATION_INDENT } from './writer';

/** The syntax problems of one block. Besides its own text, they depend on the next block and on `countOfId`. */
export function problemsOf(document: RteDocument, index: number): Problem[] {
  const block = document.blocks[index];
  let split: string[] | undefined;
  const lines = (): string[] => (split ??= linesOf(block));
  const wholeLine = (line: number): Place => ({ line, ...trimmedColumns(lines()[line]) });
  const fieldAbove = new Map(
    block.badLines.length > 0 ? block.fields.map((field) => [lastLineOf(field) + 1, field]) : [],
  );
  return [
    ...block.badLines.map((line) => badLine(lines()[line], wholeLine(line), block.scope, fieldAbove.get(line))),
    ...block.fields.flatMap((field) => fieldProblems(field, block.scope, lines)),
    ...repeatedFields(block),
    ...missingSides(block, wholeLine),
    ...repeatedId(document, block, wholeLine),
    ...strayFields(block, document.blocks.at(index + 1), lines),
  ];
}

function badLine(text: string, place: Place, scope: Scope, above: PlacedField | undefined): Problem {
  if (CONFLICT_MARKER.test(text)) {
    return error(
      'merge-conflict',
      place,
      'This is a git conflict marker. Keep the lines that are right, and delete it.',
    );
  }
  const start = { ...place, end: place.start };
  const indent = ' '.repeat(above?.nameAt.start ?? 0) + CONTINUATION_INDENT;
  const joining = above && replacing(`Indent it to continue ${quote(above.name)}`, start, indent);
  const mending = colonFix(text, place, scope) ?? headerFix(text, place);
  const advice =
    mending?.title ??
    (above ? 'If it continues the line above, indent it' : 'Write "name: value", "pair ID" or "# comment"');
  return error(
    'bad-line',
    place,
    `This line is not read. ${advice}.`,
    mending ?? joining,
    replacing('Make it a comment', start, '# '),
  );
}

/** For "entails yes", "T = …" and "T - …". */
function colonFix(text: string, place: Place, scope: Scope): Fix | undefined {
  const [opening = '', name = ''] =
    /^([^\s=;]+?)(?:[.)]\s+|\s+[-–—]\s+|[\s=;]+)/.exec(text.slice(place.start, place.start + 80)) ?? [];
  if ((knownName(name, 'pair') ?? knownName(name, scope)) === undefined) return undefined;
  return replacing(`Put a colon after "${name}"`, { ...place, end: place.start + opening.length }, `${name}: `);
}

/** For "pair4" and "pair-4". */
function headerFix(text: string, place: Place): Fix | undefined {
  const opening = /^pair[-_#]?(?=\d)/i.exec(text.slice(place.start))?.[0];
  return opening === undefined
    ? undefined
    : replacing('Put a blank after "pair"', { ...place, end: place.start + opening.length }, 'pair ');
}

function repeatedFields({ fields }: Block): Problem[] {
  if (new Set(fields.map(({ name }) => name)).size === fields.length) return [];
  return [...group(fields, ({ name, quoted }) => (quoted ? `"${name}` : name)).values()]
    .filter((same) => same.length > 1)
    .flat()
    .map(({ name, nameAt }) =>
      error('repeated-field', nameAt, `${quote(name)} is given more than once, so none of them counts.`),
    );
}

function missingSides(block: Block, wholeLine: (line: number) => Place): Problem[] {
  return (block.scope === 'pair' ? ['T', 'H'] : []).flatMap((side) => {
    const field = soleField(block.fields, side);
    if (!field) return error('missing-side', wholeLine(0), `This pair has no ${side}.`);
    return field.value.trim() === '' ? error('empty-side', field.nameAt, `${side} is empty.`) : [];
  });
}

function repeatedId(document: RteDocument, block: Block, wholeLine: (line: number) => Place): Problem[] {
  if (block.id === null || document.countOfId(block.id) < 2) return [];
  const id = idGiver({ has: (taken) => document.countOfId(taken) > 0 })(block);
  const fix = { title: `Give this pair the id "${id}"`, edits: setId(block, id, document.eol) };
  return [error('repeated-id', wholeLine(0), `More than one pair has the id ${quote(block.id)}.`, fix)];
}

/** Fields typed above the T of a pair without a header are read as part of the pair before. */
function strayFields(block: Block, next: Block | undefined, lines: () => string[]): Problem[] {
  const last = block.fields.at(-1);
  if (block.scope !== 'pair' || !next || next.hasHeader || !last || lastLineOf(last) !== block.lineCount - 1) return [];
  const gap = lines().findLastIndex((text, line) => line < last.nameAt.line && text.trim() === '');
  const strays = block.fields.filter(({ nameAt }) => nameAt.line > gap);
  if (gap < 0 || strays.some(({ name }) => name === 'T' || name === 'H')) return [];
  const { name, nameAt } = strays[0];
  const message = `${quote(name)} is read as part of the pair above. If it belongs below, put a "pair" line over it.`;
  return [warning('stray-field', nameAt, message)];
}
