// Recursive graph bisection (Dhulipala et al., 2016) puts documents that share words side by side. The counts stay
// the same, and the lists of documents compress better.
import { range, sort } from 'd3-array';

const SMALLEST_PART = 16;
const ROUNDS = 12;

/** An order for documents, each given as its distinct word numbers. */
export function orderBySimilarity(documents: Int32Array[], vocabularySize: number): number[] {
  const log2 = Float64Array.from(range(documents.length + 3), Math.log2);
  /** Estimated bits for the gaps of a word that is in `count` of `size` documents. */
  const cost = (count: number, size: number): number => count * (log2[size] - log2[count + 1]);
  const counts = [new Int32Array(vocabularySize), new Int32Array(vocabularySize)];
  const gains = new Float64Array(documents.length);

  function tally(document: number, side: number, change: number): void {
    for (const word of documents[document]) counts[side][word] += change;
  }

  function gainOfLeaving(document: number, side: number, size: number): number {
    let gain = 0;
    for (const word of documents[document]) {
      const here = counts[side][word];
      const there = counts[1 - side][word];
      gain += cost(here, size) + cost(there, size) - cost(here - 1, size) - cost(there + 1, size);
    }
    return gain;
  }

  function swapBetween(halves: number[][]): void {
    halves.forEach((half, side) => {
      for (const document of half) gains[document] = gainOfLeaving(document, side, half.length);
      half.sort((a, b) => gains[b] - gains[a]);
    });
    const [left, right] = halves;
    for (let i = 0; i < left.length && gains[left[i]] + gains[right[i]] > 0; i++) {
      halves.forEach((half, side) => {
        tally(half[i], side, -1);
        tally(half[i], 1 - side, 1);
      });
      [left[i], right[i]] = [right[i], left[i]];
    }
  }

  function bisect(part: number[]): number[] {
    if (part.length <= SMALLEST_PART) return part;
    const halves = [part.slice(0, part.length >> 1), part.slice(part.length >> 1)];
    halves.forEach((half, side) => half.forEach((document) => tally(document, side, 1)));
    for (let round = 0; round < ROUNDS; round++) swapBetween(halves);
    halves.forEach((half, side) => half.forEach((document) => tally(document, side, -1)));
    return halves.flatMap((half) => bisect(byLength(half)));
  }

  const byLength = (part: number[]): number[] => sort(part, (document) => documents[document].length);
  return bisect(byLength(range(documents.length)));
}
