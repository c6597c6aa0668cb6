import type { TokenRange } from '../language/text';
import type { Anchor, Contrast, Relation } from './analysis';
import { tokensWith, type Sentence } from './sentence';

/** What H's words are to T's. A similarity of 0 means that they stand in the same place and give no support. */
export interface Match extends Pick<Anchor, 'similarity' | 'arrow' | 'source' | 'counts'> {
  relation: Relation | Contrast;
}

export interface Link extends Match {
  t: TokenRange;
  h: TokenRange;
}

export interface AlignedSentence extends Sentence {
  name: 't' | 'h';
  /** Each token's link to the other side. */
  links: (Link | undefined)[];
}

/** Links between runs of tokens. No token is in two. */
export class Alignment {
  readonly t: AlignedSentence;
  readonly h: AlignedSentence;

  constructor(t: Sentence, h: Sentence) {
    this.t = { ...t, name: 't', links: t.tokens.map(() => undefined) };
    this.h = { ...h, name: 'h', links: h.tokens.map(() => undefined) };
  }

  /** In H's order. */
  get links(): Link[] {
    return this.h.links.filter((link, i): link is Link => link?.h.from === i);
  }

  opposite(side: AlignedSentence): AlignedSentence {
    return side === this.t ? this.h : this.t;
  }

  /** Links two runs, taking in any links that lie wholly within them. */
  join(t: TokenRange, h: TokenRange, match: Match): void {
    const link = { ...match, t, h };
    this.t.links.fill(link, t.from, t.to);
    this.h.links.fill(link, h.from, h.to);
  }

  /** Whether every link that touches one of the runs lies within both. */
  canJoin(t: TokenRange, h: TokenRange): boolean {
    const fits = (link: Link | undefined): boolean => !link || (isWithin(link.t, t) && isWithin(link.h, h));
    for (let i = t.from; i < t.to; i++) if (!fits(this.t.links[i])) return false;
    for (let i = h.from; i < h.to; i++) if (!fits(this.h.links[i])) return false;
    return true;
  }
}

const isWithin = (inner: TokenRange, outer: TokenRange): boolean => inner.from >= outer.from && inner.to <= outer.to;

export const isLoose = (side: AlignedSentence, token: number): boolean =>
  side.roles[token] === 'content' && !side.links[token];

/** The content words that have no link yet. */
export const looseWords = (side: AlignedSentence): number[] =>
  tokensWith(side, 'content').filter((token) => !side.links[token]);

/** A match of words that mean the same. */
export const equivalent = (relation: Relation, source: Match['source'], similarity = 1): Match => ({
  relation,
  similarity,
  source,
  arrow: source === 'form' && (relation === 'identical' || relation === 'inflection') ? null : 'same',
});

/** A match of a broader and a narrower word. A narrower word in H is only half supported by T. */
export function graded(isUp: boolean, source: Match['source'], relation?: Relation): Match {
  return isUp
    ? { relation: relation ?? 'hypernym', arrow: 'up', similarity: 0.9, source }
    : { relation: relation ?? 'hyponym', arrow: 'down', similarity: 0.5, source };
}

export const contrasting = (relation: Match['relation'], source: Match['source']): Match => ({
  relation,
  source,
  arrow: null,
  similarity: 0,
});
