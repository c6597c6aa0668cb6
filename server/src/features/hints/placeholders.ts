import { group } from 'd3-array';
import { placeholderGlyph } from '../../entailment/rules';
import { SIDES } from '../words';
import type { HintKind } from './kind';

/** Each stands after the last anchored word of its chunk, on both sides. */
export const placeholders: HintKind = (analysis) =>
  [...group(analysis.anchors, ({ placeholder }) => placeholder)].flatMap(([placeholder, anchors]) =>
    SIDES.map((side) => ({
      text: placeholderGlyph(placeholder),
      after: { side, tokens: Math.max(...anchors.map((anchor) => anchor[side].to)) },
    })),
  );
