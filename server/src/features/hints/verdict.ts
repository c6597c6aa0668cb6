import { verdictInWords } from '../wording';
import type { HintKind } from './kind';

export const verdict: HintKind = async (_, judge) => {
  const opinion = await judge();
  return opinion?.verdict ? [{ text: verdictInWords(opinion.verdict) }] : [];
};
