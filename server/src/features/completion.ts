import { CompletionItemKind, type CompletionItem, type Position, type Range } from 'vscode-languageserver-types';
import { phraseOf, single } from '../alignment/sentence';
import { linesOf, type Block } from '../format/block';
import { KNOWN_NAMES, splitName } from '../format/names';
import { LABEL_NAMES, LABEL_VALUES, SUGGESTION_MODES } from '../protocol/labels';
import { capitalised } from '../protocol/wording';
import type { Context } from './gate';
import { ARROW_GLYPHS } from './wording';
import { pairAt, wordAt } from './words';

/** Always in this order, so that the list never gives a suggestion away. */
const VALUES = new Map<string, readonly string[]>(
  Object.entries({ ...LABEL_VALUES, unsure: ['yes'], skip: ['yes'], suggestions: SUGGESTION_MODES, task: LABEL_NAMES }),
);

const MEANINGS = new Map(
  Object.entries({
    T: 'the text',
    H: 'the hypothesis',
    entails: 'whether T entails H',
    general: 'which side is worded more generally',
    kind: 'how the sides differ',
    unsure: 'a second opinion is wanted',
    skip: 'the pair is unfit to label',
    confirmed: 'gold labels that were looked at again',
    'T-tree': 'your own parse of T',
    'H-tree': 'your own parse of H',
    counts: 'a count index from "rte index"',
    model: 'a model from "rte train"',
    machines: 'annotators that are models',
    suggestions: "when the model's opinion is shown",
    semantic: 'a word is replaced',
    syntactic: 'a phrase is added or dropped',
    implication: 'a fact is inferred',
  }),
);

export async function completions(context: Context, position: Position): Promise<CompletionItem[]> {
  const pair = pairAt(context, position);
  const { block } = pair.entry;
  const line = position.line - pair.firstLine;
  const place = pair.offsetAt(position);
  if (place) return place.side === 'h' ? relatedWords(context, position) : [];

  const before = (linesOf(block)[line] ?? '').slice(0, position.character);
  const typed = /[\w-]*$/.exec(before.slice(-40))?.[0] ?? '';
  const range = { start: { ...position, character: before.length - typed.length }, end: position };
  const field = block.fields.find(({ nameAt, quoted }) => !quoted && nameAt.line === line);
  if (before === typed) return fieldNames(block, range, field !== undefined);
  if (!field || !before.includes(':')) return [];
  return (VALUES.get(splitName(field.name).base) ?? []).map((value, i) => ({
    ...item(value, i, range, before.endsWith(':') ? ` ${value}` : value),
    kind: CompletionItemKind.EnumMember,
    detail: field.name.startsWith('kind') ? MEANINGS.get(value) : undefined,
  }));
}

function fieldNames({ scope, fields }: Block, range: Range, hasColon: boolean): CompletionItem[] {
  const present = new Set(fields.map(({ name }) => name));
  const missing = KNOWN_NAMES[scope].filter((name) => !present.has(name) && name !== 'imported');
  // These start the next pair.
  return [...new Set([...missing, 'pair', 'T'])].map((name, i) => ({
    ...item(name, i, range, name === 'pair' ? 'pair ' : hasColon ? name : `${name}: `),
    kind: CompletionItemKind.Field,
    detail: MEANINGS.get(name),
  }));
}

async function relatedWords(context: Context, position: Position): Promise<CompletionItem[]> {
  const word = await wordAt(context, position);
  const related = word && (await context.gate.relatedWords(word.pair.entry, word.analysis.h.tokens[word.token]));
  if (!word || !related) return [];
  const typed = phraseOf(word.analysis.h, single(word.token));
  const offers = [
    ...related.broader.map((lemma) => ({ lemma, detail: `${ARROW_GLYPHS.up} broader than “${typed}”` })),
    ...related.narrower.map((lemma) => ({ lemma, detail: `${ARROW_GLYPHS.down} narrower than “${typed}”` })),
  ];
  return offers.map(({ lemma, detail }, i) => {
    const text = /^\p{Lu}/u.test(typed) ? capitalised(lemma) : lemma;
    // The editor filters by what is typed, and these words are spelt quite differently.
    return { ...item(text, i, word.range, text), filterText: typed, kind: CompletionItemKind.Text, detail };
  });
}

function item(label: string, rank: number, range: Range, newText: string): CompletionItem {
  return { label, sortText: String(rank).padStart(3, '0'), textEdit: { range, newText } };
}
