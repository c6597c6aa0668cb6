// How hints, hovers and messages name what the models say.
import type { Analysis } from '../alignment/analysis';
import { entailsInWords } from '../entailment/explain';
import type { Verdict } from '../entailment/verdict';
import type { Arrow, Direction } from '../protocol/labels';

export const ARROW_GLYPHS: Record<Arrow, string> = { up: '↑', down: '↓', same: '≡' };

const DIRECTIONS: Record<Direction, string> = {
  H: `H is more general ${ARROW_GLYPHS.up}`,
  T: `T is more general ${ARROW_GLYPHS.down}`,
  same: `equally general ${ARROW_GLYPHS.same}`,
  mixed: `more general both ways ${ARROW_GLYPHS.up}${ARROW_GLYPHS.down}`,
  neither: 'different facts',
};

const directionInWords = (general: Direction | null): string => (general ? DIRECTIONS[general] : 'generality unclear');

/** A side that is called on a balance of evidence, and not by arrows that all agree, is only probable. */
export function callInWords({ general, basis }: Pick<Analysis, 'general' | 'basis'>): string {
  const words = directionInWords(general);
  return basis === 'balance' || basis === 'aiss' ? words.replace(' is ', ' is probably ') : words;
}

type Call = Pick<Verdict, 'entails' | 'probability'>;

/** How sure the model is of its own call. It never claims certainty. */
function confidenceOf({ entails, probability }: Call): string {
  return `${Math.min(99, Math.round(100 * (entails ? probability : 1 - probability)))}%`;
}

export const verdictInWords = (call: Call): string => `${entailsInWords(Number(call.entails))} ${confidenceOf(call)}`;

export function verdictSentence(verdict: Verdict): string {
  return `The model is ${confidenceOf(verdict)} sure that T ${entailsInWords(Number(verdict.entails))} H.`;
}
