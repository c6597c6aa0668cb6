import type { Link, Stretch } from '../../../../server/src/protocol/views';

/** A piece of a sentence within which the same marks hold. */
export interface Segment {
  text: string;
  /** Indexes of the links that cover it. */
  links: number[];
  isUnsupported: boolean;
  /** Set on the last piece of a run of anchors that share it. */
  placeholder?: number;
}

/** Cuts a side wherever a mark starts or ends. Marks may overlap, and the pieces always spell the text. */
export function segmentsOf(text: string, side: 't' | 'h', links: Link[], unsupported: Stretch[]): Segment[] {
  const stretches = [...links.flatMap((link) => link[side] ?? []), ...unsupported];
  const cuts = [...new Set([0, text.length, ...stretches.flatMap(({ start, end }) => [start, end])])];
  cuts.sort((a, b) => a - b);
  const indexOfCut = new Map(cuts.map((cut, i) => [cut, i]));
  const segments = cuts
    .slice(1)
    .map((end, i): Segment => ({ text: text.slice(cuts[i], end), links: [], isUnsupported: false }));
  const within = (stretch: Stretch | null): Segment[] =>
    stretch ? segments.slice(indexOfCut.get(stretch.start), indexOfCut.get(stretch.end)) : [];

  for (const segment of unsupported.flatMap(within)) segment.isUnsupported = true;
  links.forEach((link, i) => {
    for (const segment of within(link[side])) {
      segment.links.push(i);
      segment.placeholder ??= link.placeholder;
    }
  });
  const worded = segments.filter((segment) => segment.text.trim() !== '' || segment.placeholder !== undefined);
  worded.forEach((segment, i) => {
    if (segment.placeholder === worded[i + 1]?.placeholder) segment.placeholder = undefined;
  });
  return segments;
}
