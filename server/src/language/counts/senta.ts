// SENTA (Dias, Guilloré and Lopes): multiword units are the local maxima of mutual expectation.
//   NE(W) = f(W) / mean f(W with one word dropped), where a dropped inner word leaves a gap; ME(W) = f(W) · NE(W).
// A unit beats the ME of each n-gram that extends it by a word. From three words on, neither of its two parts may
// beat it. Every n-gram is counted exactly, those seen once too, for it is they that beat chance pairs.
import { max, range } from 'd3-array';
import { LONGEST_UNIT } from './count-index';
import { Groups } from './groups';
import { PatternCounter } from './pattern-counter';
import { BREAK } from './token-stream';

/** The n-grams of one length. Those frequent enough to be units are numbered from 1. */
export interface Ngrams {
  length: number;
  /** By position: the number of the n-gram there, minus the frequency of an unnumbered one, or 0 across a break. */
  at: Int32Array;
  frequency: number[];
  expectation: number[];
  isUnit: boolean[];
  /** A position where it occurs. */
  example: number[];
}

const noNgrams = (length: number, at: Int32Array): Ngrams => ({
  length,
  at,
  frequency: [0],
  expectation: [0],
  isUnit: [false],
  example: [0],
});

const frequencyAt = ({ at, frequency }: Ngrams, position: number): number =>
  at[position] > 0 ? frequency[at[position]] : -at[position];

/** Yields the n-grams of each length from 2, each valid until the next. `tokens` ends with a break. */
export function* findUnits(
  tokens: Int32Array,
  vocabularySize: number,
  minFrequency: number,
  onProgress: (share: number) => void,
): Generator<Ngrams> {
  const byWord = new Groups(vocabularySize, (file) => {
    for (let at = 0; at < tokens.length; at++) if (tokens[at] !== BREAK) file(tokens[at], at);
  });
  const frequency = range(vocabularySize).map((word) => byWord.get(word).length);
  const scorer = new NgramScorer(tokens, max(frequency) ?? 0, minFrequency);
  const buffers = [new Int32Array(tokens.length), new Int32Array(tokens.length)];
  let shorter = { ...noNgrams(1, tokens), frequency };
  for (let length = 2; length <= LONGEST_UNIT + 1; length++) {
    const longer = noNgrams(length, buffers[length % 2].fill(0));
    const score = scorer.between(shorter, longer);
    for (let word = 0, done = 0; word < vocabularySize; done += frequency[word++]) {
      score(byWord.get(word));
      onProgress((length - 2 + done / tokens.length) / LONGEST_UNIT);
    }
    if (shorter.length > 1) yield shorter;
    shorter = longer;
  }
}

class NgramScorer {
  private readonly counter: PatternCounter;
  private readonly starts: Int32Array;
  /** By place: the summed frequencies of the n-gram with each one word dropped. */
  private readonly dropped: Int32Array;

  constructor(
    tokens: Int32Array,
    mostPositions: number,
    private readonly minFrequency: number,
  ) {
    this.counter = new PatternCounter(tokens, mostPositions);
    this.starts = new Int32Array(mostPositions);
    this.dropped = new Int32Array(mostPositions);
  }

  /** A function that fills in `longer` at the positions of one word, and strikes out the `shorter` units it beats. */
  between(shorter: Ngrams, longer: Ngrams): (positions: Int32Array) => void {
    const whole = range(1, longer.length);
    const gapped = whole.slice(0, -1).map((gap) => whole.filter((offset) => offset !== gap));
    return (positions) => {
      const starts = this.unbroken(positions, shorter);
      for (const offsets of gapped) {
        this.counter.count(starts, offsets);
        for (let place = 0; place < starts.length; place++) this.dropped[place] += this.counter.frequency(place);
      }
      this.counter.count(starts, whole);
      for (let place = 0; place < starts.length; place++) {
        const first = this.counter.first[place];
        longer.at[starts[place]] = first < place ? longer.at[starts[first]] : this.judge(place, shorter, longer);
      }
    };
  }

  /** The positions where a longer n-gram starts. Sets `dropped` to the frequencies without its last and first word. */
  private unbroken(positions: Int32Array, shorter: Ngrams): Int32Array {
    let count = 0;
    for (let i = 0; i < positions.length; i++) {
      const at = positions[i];
      if (shorter.at[at] === 0 || shorter.at[at + 1] === 0) continue;
      this.dropped[count] = frequencyAt(shorter, at) + frequencyAt(shorter, at + 1);
      this.starts[count++] = at;
    }
    return this.starts.subarray(0, count);
  }

  /** LocalMaxs between one n-gram and its two parts. Returns its value for `longer.at`. */
  private judge(place: number, shorter: Ngrams, longer: Ngrams): number {
    const position = this.starts[place];
    const frequency = this.counter.frequency(place);
    const expectation = (frequency * frequency * longer.length) / this.dropped[place];
    let isUnit = true;
    for (let at = position; shorter.length > 1 && at <= position + 1; at++) {
      const part = shorter.at[at];
      if (part < 0) continue;
      if (expectation >= shorter.expectation[part]) shorter.isUnit[part] = false;
      else isUnit = false;
    }
    if (frequency < this.minFrequency || longer.length > LONGEST_UNIT) return -frequency;
    longer.frequency.push(frequency);
    longer.expectation.push(expectation);
    longer.isUnit.push(isUnit);
    return longer.example.push(position) - 1;
  }
}
