import { describeDifference } from '../../alignment/wording';
import { ARROW_GLYPHS } from '../wording';
import type { HintKind } from './kind';

/** An arrow stands in H, unless H has dropped the words. */
export const arrows: HintKind = (analysis) =>
  analysis.differences.flatMap((difference) => {
    const side = difference.h ? 'h' : 't';
    const { arrow, [side]: words } = difference;
    if (!arrow || !words) return [];
    return {
      text: ARROW_GLYPHS[arrow],
      note: describeDifference(analysis, difference),
      after: { side, tokens: words.to },
    };
  });
