// Head rules after Collins (1999), appendix A.
import type { Tree } from './tree';

/** Looks for a child with one of these labels, starting from that side. */
type Search = [side: 'left' | 'right', labels: ReadonlySet<string>];

const left = (labels: string): Search => ['left', new Set(labels.split(' '))];
const right = (labels: string): Search => ['right', new Set(labels.split(' '))];

const VERBS = 'VBD VBN MD VBZ VB VBG VBP';
const NOUN_PHRASE = [
  right('NN NNP NNPS NNS NML NX POS JJR'),
  left('NP WHNP'),
  right('$ ADJP'),
  right('CD QP'),
  right('JJ JJS PRP DT WP WDT'),
];
const PREPOSITIONAL_PHRASE = [left('IN TO'), left('VBG VBN RP'), left('PP')];

const SEARCHES = new Map<string, Search[]>([
  ['ADJP', [right('JJ JJR JJS VBN VBG'), left('ADJP'), right('NN NNS QP $ CD')]],
  ['ADVP', [right('RB RBR RBS'), left('ADVP'), right('JJ JJR IN')]],
  ['CONJP', [right('CC RB IN')]],
  ['FRAG', [left('S VP'), left('NP SBAR ADJP PP')]],
  ['NML', NOUN_PHRASE],
  ['NP', NOUN_PHRASE],
  ['PP', PREPOSITIONAL_PHRASE],
  ['QP', [left('$'), right('CD'), right('NNS NN DT')]],
  ['S', [left('VP'), left('S SINV SQ SBARQ'), left('SBAR'), right('ADJP UCP NP')]],
  ['SBAR', [left('WHNP WHPP WHADVP WHADJP'), right('IN DT'), left('S SQ SINV SBAR FRAG')]],
  ['SBARQ', [left('SQ S SINV SBARQ FRAG')]],
  ['SINV', [left(VERBS), left('VP'), left('S SINV')]],
  ['SQ', [left(VERBS), left('VP'), left('SQ')]],
  ['VP', [left(`TO ${VERBS}`), left('VP'), left('ADJP NN NNS NP')]],
  ['WHADJP', [right('JJ ADJP'), left('WRB')]],
  ['WHADVP', [right('WRB')]],
  ['WHNP', NOUN_PHRASE],
  ['WHPP', PREPOSITIONAL_PHRASE],
]);

/** Where a function word heads the phrase, the phrase that it introduces. */
const COMPLEMENTS = new Map<string, Search[]>([
  ['PP', [left('NP S SBAR ADJP PP')]],
  ['SBAR', [left('S SQ SINV FRAG')]],
  ['SINV', [left('VP')]],
  ['SQ', [left('VP')]],
  ['VP', [left('VP')]],
  ['WHPP', [left('WHNP')]],
]);

export const isPunctuationTag = (tag: string): boolean => /^([,.:]|``|''|-[LR]RB-|HYPH|NFP)$/.test(tag);

function search(children: readonly Tree[], searches: readonly Search[] = []): Tree | undefined {
  for (const [side, labels] of searches) {
    const matches = (child: Tree): boolean => labels.has(child.label);
    const found = side === 'left' ? children.find(matches) : children.findLast(matches);
    if (found) return found;
  }
  return undefined;
}

function headAmong(label: string, children: readonly Tree[]): Tree {
  return (
    search(children, SEARCHES.get(label)) ?? children.find((child) => !isPunctuationTag(child.label)) ?? children[0]
  );
}

/** The head as grammar has it: the auxiliary, the preposition, the possessive 's. Not for a preterminal. */
export function syntacticHeadChild({ label, children }: Tree): Tree {
  return headAmong(label, children);
}

/**
 * The child that carries a phrase's meaning: the main verb and not its auxiliary, the noun and not its preposition or
 * its 's. Under an unknown label it is the first child that is not punctuation. Not for a preterminal.
 */
export function headChild({ label, children }: Tree): Tree {
  const isPossessive = children.length > 1 && children.at(-1)?.label === 'POS';
  return search(children, COMPLEMENTS.get(label)) ?? headAmong(label, isPossessive ? children.slice(0, -1) : children);
}
