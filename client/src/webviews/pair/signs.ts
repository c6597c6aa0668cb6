import type { Link } from '../../../../server/src/protocol/views';

/** How a link is marked. Its `tone` gives the colour, which only repeats the glyph. */
export interface Sign {
  tone: string;
  glyph: string;
  meaning: string;
}

const ARROWS = {
  up: { tone: 'up', glyph: '↑', meaning: 'H is broader' },
  down: { tone: 'down', glyph: '↓', meaning: 'H is narrower' },
  same: { tone: 'alike', glyph: '≡', meaning: 'same breadth' },
};

const TYPES: Record<Link['type'], Sign> = {
  same: { tone: 'same', glyph: '=', meaning: 'same words' },
  anchor: { tone: 'alike', glyph: '≈', meaning: 'related' },
  replaced: { tone: 'replaced', glyph: '≠', meaning: 'replaced' },
  dropped: { tone: 'dropped', glyph: '−', meaning: 'dropped' },
  added: { tone: 'added', glyph: '+', meaning: 'added' },
};

export function signOf({ type, arrow }: Link): Sign {
  if (type === 'same' || !arrow) return TYPES[type];
  if (type === 'anchor' || type === 'replaced') return ARROWS[arrow];
  return { ...TYPES[type], meaning: `${type}, ${ARROWS[arrow].glyph} ${ARROWS[arrow].meaning}` };
}
