import type { Steps } from '../entailment/steps';
import type { FoundPair } from '../protocol/labelling';
import { LABEL_NAMES } from '../protocol/labels';
import { shortened } from '../protocol/wording';
import type { PairFile } from './pair-file';

const MAX_RESULTS = 100;
const LONGEST_SIDE = 200;

export function* searchPairs(file: PairFile, query: string): Steps<FoundPair[]> {
  const { entries } = file;
  const wanted = query.trim();
  const words = folded(wanted).split(/\s+/);
  const byId = entries.findIndex(({ block }) => block.id === wanted);
  const byNumber = /^\d+$/.test(wanted) ? Number(wanted) : 0;
  const found = new Set([byId, byNumber].filter((index) => index > 0 && index < entries.length));
  for (let index = 1; index < entries.length && found.size < MAX_RESULTS; index++) {
    if (index % 200 === 0) yield;
    const text = folded(entries[index].block.text);
    if (words.every((word) => text.includes(word))) found.add(index);
  }
  // The indexes mean nothing after an edit.
  return file.entries === entries ? [...found].map((index) => foundPair(file, index)) : yield* searchPairs(file, query);
}

export function foundPair(file: PairFile, index: number): FoundPair {
  const { text, labels } = file.entries[index];
  const given = LABEL_NAMES.flatMap((name) => (labels.given[name] ? `${name}: ${labels.given[name]}` : []));
  const [t, h] = [text.t, text.h].map((side) => shortened(side, LONGEST_SIDE));
  return { ...file.locate(index), t, h, labels: given.join(' · ') };
}

const folded = (text: string): string => text.normalize().toLowerCase();
