// The features of Zhu et al. (2013), with the edges of spans, productions and word clusters.
import { IS_FINITE, IS_VERB, type Tagging } from './tagger';
import { atomNames, Templates } from './templates';
import type { State } from './transitions';
import type { WordTraits } from './word-traits';

export interface Sentence {
  words: readonly WordTraits[];
  tags: readonly Tagging[];
  /** For each position, the tag of the next verb, and whether a finite one is still to come. */
  verbsAhead: Int32Array;
}

export function sentenceOf(words: readonly WordTraits[], tags: readonly Tagging[]): Sentence {
  const verbsAhead = new Int32Array(words.length + 1);
  for (let i = words.length - 1; i >= 0; i--) {
    const { tag } = tags[i];
    verbsAhead[i] = IS_VERB[tag] ? tag * 2 + (IS_FINITE[tag] ? 1 : verbsAhead[i + 1] & 1) : verbsAhead[i + 1];
  }
  return { words, tags, verbsAhead };
}

// s0 is the top of the stack, s0l and s0r are its children, and q0 is the next word.
// c is a label, w a word, t a tag and k a cluster.
const templates = new Templates(
  [
    ...atomNames('s0 s1 s2 s3 s0l s0r s1l s1r', 'c w t k'),
    ...atomNames('s0 s1', 'rule length firstT lastT firstW lastW'),
    ...atomNames('q0 q1 q2 q3', 'w t k'),
    ...'runnerUp lead ahead'.split(' '),
  ],
  `s0.c+s0.t s0.c+s0.w s0.c+s0.k s1.c+s1.t s1.c+s1.w s1.c+s1.k s2.c+s2.w s2.c+s2.t+s1.c
  q0.w+q0.t q1.w+q1.t q0.k+s0.c q0.t+q1.t+q2.t q1.t+q2.t+q3.t q0.w+q1.t q0.t+q1.k
  s0.c+s0l.c+s0l.w s0.c+s0r.c+s0r.w s1.c+s1l.c+s1l.w s1.c+s1r.c+s1r.w
  s0.w+s1.w+s0.c s0.w+s0.c+s1.c s0.c+s1.c+s1.w s0.c+s1.c s0.c+s0.t+s1.c+s1.t
  s0.k+s1.k+s0.c+s1.c s0.w+s1.k+s0.c s0.k+s1.w+s0.c s0.k+s0.c+s1.c s1.k+s0.c+s1.c
  s0.w+s0.c+q0.w s0.w+s0.c+q0.t s0.c+q0.w s0.c+s0.t+q0.t s0.k+s0.c+q0.w s0.c+q0.t+q1.t s0.c+q0.w+q1.w
  s1.w+s0.c+q0.w s1.k+s0.c+q0.w s1.c+s0.c+q0.w s1.w+s0.c+q0.t s0.c+s1.c+q0.t s0.w+s1.c+q0.t s0.c+s1.c+q0.t+q1.t
  s0.c+s1.c+s2.c s0.w+s1.c+s2.c s0.c+s1.w+s2.c s0.c+s1.c+s2.w s0.c+s1.c+s2.c+s3.c s0.c+s1.c+s2.c+q0.t
  s2.k+s1.c+s0.c+q0.w s2.k+s1.w+s0.c s1.w+s0.k+s2.c s0.w+s0r.k+s1.c s0.t+s2.t+s1.w+s0.c
  s0.c+s0.rule s1.c+s1.rule s0.c+s0.rule+s1.c s0.c+s0.rule+q0.t s1.c+s1.rule+s0.c s0.rule+s1.rule
  s0.c+s0.firstW+s1.c s0.c+s0.lastW s0.c+s1.lastW s1.c+s1.firstW+s0.c s0.c+s0.firstT+s0.lastT+q0.t
  s0.c+s0.firstT+s1.lastT+s1.c s0.c+s0.length+q0.t s0.c+s1.c+s0.length+s1.length
  q0.t+runnerUp+lead q0.t+runnerUp+s0.c+s1.c q0.t+runnerUp+q1.t+ahead s0.c+s1.c+ahead`,
);

const LENGTH_STEPS = Uint8Array.of(0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7, 8);

export function featuresOf(s0: State, { words, tags, verbsAhead }: Sentence): Int32Array {
  const { atoms } = templates;
  const s1 = s0.below;
  const s2 = s1 && s1.below;
  const top = s0.to > 0 ? s0 : null;
  writeItem(atoms, 0, top, words);
  writeItem(atoms, 4, s1, words);
  writeItem(atoms, 8, s2, words);
  writeItem(atoms, 12, s2 && s2.below, words);
  writeItem(atoms, 16, s0.left, words);
  writeItem(atoms, 20, s0.right, words);
  writeItem(atoms, 24, s1 && s1.left, words);
  writeItem(atoms, 28, s1 && s1.right, words);
  writeSpan(atoms, 32, top, words);
  writeSpan(atoms, 38, s1, words);
  let at = 44;
  for (let i = s0.to; i < s0.to + 4; i++) {
    const isWord = i < words.length;
    atoms[at++] = isWord ? words[i].form : -1;
    atoms[at++] = isWord ? tags[i].tag : -1;
    atoms[at++] = isWord ? words[i].cluster : -1;
  }
  atoms[at++] = s0.to < words.length ? tags[s0.to].runnerUp : -1;
  atoms[at++] = s0.to < words.length ? tags[s0.to].lead : -1;
  atoms[at] = verbsAhead[s0.to];
  return templates.features();
}

function writeItem(atoms: Int32Array, at: number, item: State | null, words: readonly WordTraits[]): void {
  atoms[at] = item ? item.label : -1;
  atoms[at + 1] = item ? words[item.head].form : -1;
  atoms[at + 2] = item ? item.tag : -1;
  atoms[at + 3] = item ? words[item.head].cluster : -1;
}

function writeSpan(atoms: Int32Array, at: number, item: State | null, words: readonly WordTraits[]): void {
  atoms[at] = item ? item.rule : -1;
  atoms[at + 1] = item ? LENGTH_STEPS[Math.min(item.to - item.from, LENGTH_STEPS.length - 1)] : -1;
  atoms[at + 2] = item ? item.firstTag : -1;
  atoms[at + 3] = item ? item.lastTag : -1;
  atoms[at + 4] = item ? words[item.from].form : -1;
  atoms[at + 5] = item ? words[item.to - 1].form : -1;
}
