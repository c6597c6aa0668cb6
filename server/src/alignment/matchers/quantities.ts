import type { TokenRange } from '../../language/text';
import { contrasting, equivalent, graded, type AlignedSentence, type Alignment, type Match } from '../alignment';
import { ENGLISH, type Resources } from '../resources';
import { indexesOf, phraseOf } from '../sentence';
import { pairUp } from './pair-up';
import { readQuantities, type Quantity } from './read-quantities';
import { NEAR_SLOT, slotScorer } from './slots';

type Term = Quantity & TokenRange;

/** Compares numbers and dates by value: "a dozen" is 12, and both are "more than ten". */
export function matchQuantities(alignment: Alignment, { language }: Resources): void {
  const hTerms = language === ENGLISH ? quantitiesOf(alignment.h) : [];
  if (hTerms.length === 0) return;
  const slot = slotScorer(alignment);
  pairUp(alignment, quantitiesOf(alignment.t), hTerms, (a, b) => {
    const isIdentical = phraseOf(alignment.t, a).toLowerCase() === phraseOf(alignment.h, b).toLowerCase();
    const match = isIdentical ? equivalent('identical', 'form') : compare(a, b, slot(a, b) >= NEAR_SLOT);
    const merit = isIdentical || match?.arrow === 'same' ? 10 : match?.arrow ? 5 : 0;
    return match && { match, score: merit + slot(a, b) };
  });
}

function quantitiesOf({ text, tokens, roles }: AlignedSentence): Term[] {
  const quantities = readQuantities(text);
  if (quantities.length === 0) return [];
  const tokenAt = new Int32Array(text.length).fill(-1);
  tokens.forEach(({ start, end }, i) => tokenAt.fill(i, start, end));
  const taken = new Set<number>();
  const terms = quantities.flatMap((quantity) => {
    const range = { from: tokenAt[quantity.start], to: tokenAt[quantity.end - 1] + 1 };
    const isWhole =
      tokens[range.from]?.start === quantity.start && /^\.?$/.test(text.slice(quantity.end, tokens[range.to - 1]?.end));
    const words = isWhole ? indexesOf(range) : [];
    if (words.some((i) => taken.has(i)) || !words.some((i) => roles[i] === 'content')) return [];
    for (const i of words) taken.add(i);
    return { ...quantity, ...range };
  });
  return terms.sort((a, b) => a.from - b.from);
}

function compare(a: Quantity, b: Quantity, isSameSlot: boolean): Match | null {
  const kinds = new Set([a.kind, b.kind].filter((kind) => kind !== 'year'));
  if (kinds.size > 1) return null;
  const relation = kinds.has('number') || kinds.has('ordinal') ? 'number' : 'date';
  const [isUp, isDown] = [contains(b, a), contains(a, b)];
  if (isUp && isDown) return equivalent(relation, 'arithmetic');
  if (isUp || isDown) return isSameSlot || relation === 'date' ? graded(isUp, 'arithmetic', relation) : null;
  if (!isSameSlot) return null;
  return contrasting(overlaps(a, b) ? 'unrelated' : relation, 'arithmetic');
}

const contains = (outer: Quantity, inner: Quantity): boolean =>
  outer.fields.every(([low, high], i) => low <= inner.fields[i][0] && inner.fields[i][1] <= high);

const overlaps = (a: Quantity, b: Quantity): boolean =>
  a.fields.every(([low, high], i) => low <= b.fields[i][1] && b.fields[i][0] <= high);
