// A greedy left-to-right tagger. It also names a close second tag, and the parser chooses between the two.
import { atomNames, Templates } from './templates';
import { MAX_CLASSES, type Scorer } from './weights';
import type { WordTraits } from './word-traits';

export const TAGS = [
  'NN NNS NNP NNPS VB VBG VBN VBD VBP VBZ MD JJ JJR JJS RB RBR RBS IN TO RP DT PDT CC CD PRP PRP$ POS EX',
  "WDT WP WP$ WRB UH FW LS SYM ADD NFP HYPH $ , . : `` '' -LRB- -RRB-",
].flatMap((line) => line.split(' '));

const NO_TAG = TAGS.length;
const tagsFrom = (first: string, last: string) => (tag: number) =>
  tag >= TAGS.indexOf(first) && tag <= TAGS.indexOf(last);
const tagTable = (holds: (tag: number) => boolean): boolean[] => TAGS.map((_, tag) => holds(tag));
export const IS_VERB = tagTable(tagsFrom('VB', 'MD'));
export const IS_FINITE = tagTable(tagsFrom('VBD', 'MD'));
const OPENS_CLAUSE = tagTable(tagsFrom('WDT', 'WRB'));

export interface Tagging {
  tag: number;
  /** -1 where no other tag came close. */
  runnerUp: number;
  /** How far behind the runner-up is, in steps from 0. */
  lead: number;
}

/** In perceptron updates. */
const RUNNER_UP_REACH = 42;
const LEAD_STEP = 6;

const templates = new Templates(
  [
    ...atomNames('l2 l1 w r1 r2', 'form cluster tagSet readings likeliest shape capitals suffix2 suffix3'),
    ...'prefix suffix1 suffix4 tag1 tag2 tag3 verb finite ahead casing'.split(' '),
  ],
  `w.form w.cluster w.tagSet w.readings+w.likeliest w.shape prefix suffix1 w.suffix2 w.suffix3 suffix4
  w.form+w.shape w.shape+w.capitals+casing w.shape+w.capitals+tag1 w.cluster+w.shape w.readings+w.shape+w.capitals
  w.readings+w.suffix2 w.shape+l1.shape+r1.shape w.capitals+l1.capitals+r1.capitals+casing
  tag1 tag1+tag2 tag1+tag2+tag3 tag1+w.form tag1+w.cluster tag1+w.tagSet tag1+w.readings+suffix1 tag1+w.likeliest
  tag1+r1.tagSet tag1+w.tagSet+r1.tagSet tag1+tag2+w.readings tag1+w.readings+r1.likeliest
  l1.form l1.cluster l1.suffix3 l2.form l2.cluster r1.form r1.cluster r1.tagSet r1.suffix3 r1.readings+r1.likeliest
  r2.form r2.cluster r2.tagSet r1.tagSet+r2.tagSet r1.likeliest+r2.likeliest+w.readings
  l1.form+w.form w.form+r1.form w.form+r1.cluster w.form+r1.tagSet w.form+r1.likeliest w.form+r2.tagSet l1.cluster+w.form
  l1.form+w.readings w.readings+r1.form w.cluster+r1.cluster l1.cluster+w.cluster l2.form+tag1+w.readings
  verb+w.readings verb+w.form verb+tag1+w.suffix2 finite+ahead+w.readings+tag1 finite+ahead+w.likeliest
  finite+ahead+w.form finite+w.readings+r1.tagSet`,
);

/** Walks through a sentence. `features` describes the next word, given the tags that were pushed. */
export class TaggingCursor {
  private readonly tags: number[] = [];
  private lastVerb = 0;
  /** 0 before the first finite verb, 1 after one, 2 where a new clause has opened since. */
  private finite = 0;
  /** For each word, the greatest verbiness after it. */
  private readonly ahead: Int32Array;
  /** Whether the sentence has capitals where they are expected, which says how much a capital means. */
  private readonly casing: number;

  constructor(private readonly words: readonly WordTraits[]) {
    this.ahead = new Int32Array(words.length);
    for (let i = words.length - 2; i >= 0; i--) this.ahead[i] = Math.max(this.ahead[i + 1], words[i + 1].verbiness);
    const unusual = words.filter((word, i) => i > 0 && word.hasCapital && word.capitals === 1).length;
    this.casing = !words.some((word) => word.hasCapital) ? 0 : unusual * 4 > words.length ? 2 : 1;
  }

  features(): Int32Array {
    const { words, tags } = this;
    const { atoms } = templates;
    const index = tags.length;
    let at = 0;
    for (let i = index - 2; i <= index + 2; i++)
      at = writeWord(atoms, at, i >= 0 && i < words.length ? words[i] : null);
    atoms[at++] = words[index].prefix;
    atoms[at++] = words[index].suffix1;
    atoms[at++] = words[index].suffix4;
    for (let back = 1; back <= 3; back++) atoms[at++] = index >= back ? tags[index - back] : NO_TAG;
    atoms[at++] = this.lastVerb;
    atoms[at++] = this.finite;
    atoms[at++] = this.ahead[index];
    atoms[at] = this.casing;
    return templates.features();
  }

  push(tag: number): void {
    if (IS_VERB[tag]) this.lastVerb = this.words[this.tags.length].cluster * MAX_CLASSES + tag;
    if (IS_FINITE[tag]) this.finite = 1;
    if (OPENS_CLAUSE[tag]) this.finite = 2;
    this.tags.push(tag);
  }
}

const WORD_ATOMS = 9;

function writeWord(atoms: Int32Array, at: number, word: WordTraits | null): number {
  if (!word) atoms.fill(-1, at, at + WORD_ATOMS);
  else {
    atoms[at] = word.form;
    atoms[at + 1] = word.cluster;
    atoms[at + 2] = word.tagSet;
    atoms[at + 3] = word.readings;
    atoms[at + 4] = word.likeliest;
    atoms[at + 5] = word.shape;
    atoms[at + 6] = word.capitals;
    atoms[at + 7] = word.suffix2;
    atoms[at + 8] = word.suffix3;
  }
  return at + WORD_ATOMS;
}

export function bestTag(scores: Int32Array, except = -1): number {
  let best = except === 0 ? 1 : 0;
  for (let tag = best + 1; tag < TAGS.length; tag++) if (scores[tag] > scores[best] && tag !== except) best = tag;
  return best;
}

const scores = new Int32Array(MAX_CLASSES);

export function tagWords(scorer: Scorer, words: readonly WordTraits[]): Tagging[] {
  const cursor = new TaggingCursor(words);
  return words.map(() => {
    scorer.score(cursor.features(), scores);
    const tag = bestTag(scores);
    const second = bestTag(scores, tag);
    const lead = (scores[tag] - scores[second]) / scorer.unit;
    cursor.push(tag);
    const isClose = lead < RUNNER_UP_REACH;
    return { tag, runnerUp: isClose ? second : -1, lead: isClose ? Math.floor(lead / LEAD_STEP) : -1 };
  });
}
