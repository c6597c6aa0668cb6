import type { Constituent, Structure } from './constituents';
import { isPunctuationTag } from './heads';
import type { TokenRange, WordClass } from './text';

/** A non-recursive kernel of a phrase (Abney, 1996): "the very old dog", "has not eaten". */
export interface Chunk extends TokenRange {
  kind: WordClass;
  /** The index of its head token. */
  head: number;
}

const KINDS = new Map<string, WordClass>([
  ['NP', 'noun'],
  ['WHNP', 'noun'],
  ['VP', 'verb'],
  ['ADJP', 'adjective'],
  ['ADVP', 'adverb'],
]);

/** Phrases that belong to the chunk whose head they precede. */
const PREMODIFIERS = new Set(['ADJP', 'ADVP', 'QP', 'NML']);

/** In order and without overlap. Prepositions, conjunctions and punctuation between chunks are in none. */
export function chunksOf({ root }: Structure): Chunk[] {
  const chunks: Chunk[] = [];
  collect(root, chunks);
  return chunks;
}

function collect(phrase: Constituent, chunks: Chunk[]): void {
  const kind = KINDS.get(phrase.label);
  for (const child of phrase.children) {
    if (kind && isInKernel(child, phrase)) extend(chunks, child, phrase, kind);
    else collect(child, chunks);
  }
}

function isInKernel(child: Constituent, phrase: Constituent): boolean {
  if (child.children.length > 0) return PREMODIFIERS.has(child.label) && child.to <= phrase.head;
  return child.label === 'HYPH' || !(child.label === 'CC' || isPunctuationTag(child.label));
}

function extend(chunks: Chunk[], { from, to, head }: Constituent, phrase: Constituent, kind: WordClass): void {
  const last = chunks.at(-1);
  // Auxiliaries stand in the verb phrases above that of their verb.
  const continues =
    last?.to === from && last.kind === kind && (last.from >= phrase.from || isAuxiliaryOf(last, phrase));
  if (!continues) chunks.push({ kind, from, to, head });
  else {
    last.to = to;
    if (last.head !== phrase.head) last.head = head;
  }
}

function isAuxiliaryOf(chunk: Chunk, { label, parent, head }: Constituent): boolean {
  return label === 'VP' && parent?.label === 'VP' && parent.head === head && chunk.to > parent.from;
}
