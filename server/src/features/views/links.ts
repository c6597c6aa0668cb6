import type { Analysis, Anchor, Difference, Side } from '../../alignment/analysis';
import { describeAnchor, describeDifference } from '../../alignment/wording';
import type { TokenRange } from '../../language/text';
import type { Link, Stretch } from '../../protocol/views';

/** An analysis as marks on the two texts. A difference between anchored words is drawn once, on their anchor. */
export function linksOf(analysis: Analysis): Link[] {
  const placeOf = ({ t, h }: Anchor | Difference): string => [t?.from, t?.to, h?.from, h?.to].join();
  const link = (type: Link['type'], { t, h, arrow }: Anchor | Difference, explanation: string): Link => ({
    type,
    t: t && stretchOf(analysis.t, t),
    h: h && stretchOf(analysis.h, h),
    arrow,
    explanation,
  });
  const anchors = joinRuns(analysis.anchors);
  const anchored = new Set(anchors.filter((anchor) => !isSame(anchor)).map(placeOf));
  return [
    ...anchors.map((anchor) => ({
      ...link(isSame(anchor) ? 'same' : 'anchor', anchor, describeAnchor(analysis, anchor)),
      placeholder: anchor.placeholder,
    })),
    ...analysis.differences
      .filter((difference) => !anchored.has(placeOf(difference)))
      .map((difference) => link(difference.type, difference, describeDifference(analysis, difference))),
  ];
}

export function stretchOf({ tokens }: Side, { from, to }: TokenRange): Stretch {
  return { start: tokens[from].start, end: tokens[to - 1].end };
}

const isSame = ({ relation }: Anchor): boolean => relation === 'identical' || relation === 'inflection';

/** Equal words that follow each other on both sides, under one placeholder, need only one line. */
function joinRuns(anchors: readonly Anchor[]): Anchor[] {
  const joined: Anchor[] = [];
  for (const anchor of anchors.toSorted((a, b) => a.h.from - b.h.from)) {
    const last = joined.at(-1);
    const continues =
      last?.relation === 'identical' &&
      anchor.relation === 'identical' &&
      last.placeholder === anchor.placeholder &&
      last.t.to === anchor.t.from &&
      last.h.to === anchor.h.from;
    if (!continues) joined.push({ ...anchor });
    else
      [last.t, last.h] = [
        { ...last.t, to: anchor.t.to },
        { ...last.h, to: anchor.h.to },
      ];
  }
  return joined;
}
