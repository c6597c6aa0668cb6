import type { Link } from '../../../../server/src/protocol/views';

/** How a link is marked. Its `tone` gives the colour, which only repeats the glyph. */
interface Sign {
  tone: string;
  glyph: string;
}

const ARROWS = {
  up: { tone: 'up', glyph: '↑' },
  down: { tone: 'down', glyph: '↓' },
  same: { tone: 'alike', glyph: '≡' },
};

const TYPES: Record<Link['type'], Sign> = {
  same: { tone: 'same', glyph: '=' },
  anchor: { tone: 'alike', glyph: '≈' },
  replaced: { tone: 'replaced', glyph: '≠' },
  dropped: { tone: 'dropped', glyph: '−' },
  added: { tone: 'added', glyph: '+' },
};

export function signOf({ type, arrow }: Link): Sign {
  return arrow && (type === 'anchor' || type === 'replaced') ? ARROWS[arrow] : TYPES[type];
}
