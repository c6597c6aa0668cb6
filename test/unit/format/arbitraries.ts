import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { TextEdit } from 'vscode-languageserver-types';
import { readRte } from '../../../server/src/format/reader';

const LINES = [
  ...['pair a', 'pair b', 'PAIR: c', 'pair', '  pair d', 'T: a cat', 'Premise: 🐈 naps', 'T:', 'H: a pet', '  H: deep'],
  ...['entails: yes', 'Entails : N', 'entails@Ana: no', 'general: h', '\tgeneral: T', 'kind: syntactic semantic'],
  ...['note: why', '  and more', '    # kept', 'votes:= [1,', '  2]', '"kind": x', 'T:= " a\\n"', 'language: de'],
  ...['', '', ' ', '# remark', 'stray words', '=======', 'entials: yes'],
];

/** Files that are dense in the format's corner cases. */
export const messyText = fc
  .tuple(fc.array(fc.constantFrom(...LINES), { maxLength: 25, size: 'max' }), fc.constantFrom('\n', '\r\n'))
  .map(([lines, eol]) => lines.join(eol));

export const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.constantFrom(...LINES, '\n', '\n', '\r', ':', '=', '"', '\\', '\uFEFF', '\uD83D')).map((a) => a.join('')),
);

export const applyEdits = (text: string, edits: TextEdit[]) =>
  TextDocument.applyEdits(TextDocument.create('', 'rte', 1, text), edits);

/** What a file means, without its positions. */
export function meaning(text: string) {
  const plain = (fields) =>
    fields.map(({ name, value, json, quoted }) => ({ name, value, ...(json && { json }), ...(quoted && { quoted }) }));
  const { settings, pairs } = readRte(text);
  return { settings: plain(settings), pairs: pairs.map(({ id, fields }) => ({ id, fields: plain(fields) })) };
}

export const records = (text: string) =>
  readRte(text).pairs.map(({ id, fields }) => ({ id, ...Object.fromEntries(fields.map((f) => [f.name, f.value])) }));
