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
  let open = auxiliariesOf(phrase, chunks.at(-1));
  for (const child of phrase.children) {
    if (!kind || !isInKernel(child, phrase)) {
      open = undefined;
      collect(child, chunks);
    } else if (open) {
      open.to = child.to;
      if (open.head !== phrase.head) open.head = child.head;
    } else {
      open = { kind, from: child.from, to: child.to, head: child.head };
      chunks.push(open);
    }
  }
}

function isInKernel(child: Constituent, phrase: Constituent): boolean {
  if (child.children.length > 0) return PREMODIFIERS.has(child.label) && child.to <= phrase.head;
  return child.label === 'HYPH' || !(child.label === 'CC' || isPunctuationTag(child.label));
}

/** Auxiliaries stand in the verb phrases above that of their verb, whose chunk they begin. */
function auxiliariesOf({ label, parent, from, head }: Constituent, last: Chunk | undefined): Chunk | undefined {
  const hasAuxiliary = label === 'VP' && parent?.label === 'VP' && parent.head === head && parent.from < from;
  return hasAuxiliary && last?.kind === 'verb' && last.to === from ? last : undefined;
}
