// Minimal pairs whose labels follow from how they are built. No label depends on the product's own polarity marking.
import { range } from 'd3-array';
import type { Monotonicity } from '../../src/language/text';
import { capitalised } from '../../src/protocol/wording';
import { pick, type Random } from '../../src/support/random';
import { minePhrases, type Phrases } from './phrases';
import type { LabelledPair } from '../pairs';

/** "[agent] is [action] [thing] [place]" */
interface Clause {
  agent: string;
  action: string;
  thing: string;
  place: string;
}

/** A sentence around a subject noun and a verb phrase, and the monotonicity of each. */
type Frame = [template: string, subject: Monotonicity, predicate: Monotonicity];

const PLAIN: Frame = ['a SUBJECT is PREDICATE', 'up', 'up'];
const ASSERTIONS: Frame[] = [
  PLAIN,
  ['the SUBJECT is PREDICATE', 'up', 'up'],
  ['there is a SUBJECT PREDICATE', 'up', 'up'],
];
const DENIALS: Frame[] = [
  ['no SUBJECT is PREDICATE', 'down', 'down'],
  ['there is no SUBJECT PREDICATE', 'down', 'down'],
  ['a SUBJECT is not PREDICATE', 'up', 'down'],
  ['a SUBJECT is never PREDICATE', 'up', 'down'],
];
const UNIVERSALS: Frame[] = [
  ['every SUBJECT is PREDICATE', 'down', 'up'],
  ['each SUBJECT is PREDICATE', 'down', 'up'],
];
const EMBEDDINGS: Frame[] = [
  ['some SUBJECT is PREDICATE', 'up', 'up'],
  ['at least one SUBJECT is PREDICATE', 'up', 'up'],
  ['we saw a SUBJECT PREDICATE', 'up', 'up'],
  ['at most one SUBJECT is PREDICATE', 'down', 'down'],
  ['exactly one SUBJECT is PREDICATE', 'flat', 'flat'],
  ['not every SUBJECT is PREDICATE', 'up', 'down'],
  ['if a SUBJECT is PREDICATE, we will leave', 'down', 'down'],
  ['nobody saw any SUBJECT PREDICATE', 'down', 'down'],
  ['they deny that a SUBJECT is PREDICATE', 'down', 'down'],
  ['a SUBJECT left without PREDICATE', 'up', 'down'],
  ['no SUBJECT left without PREDICATE', 'down', 'up'],
  ['every SUBJECT that is PREDICATE is happy', 'down', 'down'],
];
const HEDGES = ['a SUBJECT might be PREDICATE', 'a SUBJECT wants to be PREDICATE', 'a SUBJECT is almost PREDICATE'];

function sentence(template: string, { agent, action, thing, place }: Clause): string {
  const text = template
    .replace('SUBJECT', agent)
    .replace('PREDICATE', `${action} a ${thing} ${place}`.trim())
    .replace(/\ba (?=[aeiou])/g, 'an ');
  return capitalised(text);
}

class PairGenerator {
  constructor(
    private readonly phrases: Phrases,
    private readonly random: Random,
  ) {}

  pair(): LabelledPair {
    const clause = {
      ...this.pick(this.phrases.scenes),
      place: this.random() < 0.4 ? this.pick(this.phrases.places) : '',
    };
    const draw = this.random();
    const pair = draw < 0.7 ? this.regraded(clause) : draw < 0.85 ? this.replaced(clause) : this.reframed(clause);
    const stop = this.pick(['', '.']);
    return { t: pair.t + stop, h: pair.h + stop, entails: pair.entails };
  }

  /** Up to three slots get broader or narrower within one frame. */
  private regraded(clause: Clause): LabelledPair {
    const [template, subject, predicate] = this.pick(
      this.pick([ASSERTIONS, DENIALS, UNIVERSALS, EMBEDDINGS, EMBEDDINGS]),
    );
    const [t, h] = [{ ...clause }, { ...clause }];
    const slots = new Set(range(this.pick([1, 1, 2, 3])).map(() => this.pick(['agent', 'thing', 'place'] as const)));
    const keepsTruth = [...slots].map((slot) => {
      const arrow = this.pick(['up', 'down']);
      const graded = slot === 'place' ? [this.pick(this.phrases.places), ''] : this.narrowAndBroad(clause[slot], slot);
      [t[slot], h[slot]] = arrow === 'up' ? graded : graded.reverse();
      return arrow === (slot === 'agent' ? subject : predicate);
    });
    return { t: sentence(template, t), h: sentence(template, h), entails: keepsTruth.every(Boolean) };
  }

  private narrowAndBroad(noun: string, slot: 'agent' | 'thing'): [string, string] {
    const broader = this.phrases.broader.get(noun);
    const other = this.other(noun, slot);
    const options: [string, string][] = [
      [`${this.pick(this.phrases.adjectives)} ${noun}`, noun],
      [`${noun} ${this.pick(this.phrases.places)}`, noun],
      [noun, `${noun} or ${other}`],
    ];
    return broader && this.random() < 0.4 ? [noun, broader] : this.pick(options);
  }

  /** Another word in one slot, or the two nouns in each other's place. */
  private replaced(clause: Clause): LabelledPair {
    const [template] = this.pick(this.pick([ASSERTIONS, ASSERTIONS, DENIALS, UNIVERSALS]));
    const slot = this.pick(['agent', 'action', 'thing'] as const);
    const change =
      this.random() < 0.2 ? { agent: clause.thing, thing: clause.agent } : { [slot]: this.other(clause[slot], slot) };
    return {
      t: sentence(template, clause),
      h: sentence(template, { ...clause, ...change }),
      entails: clause.agent === clause.thing && 'agent' in change && 'thing' in change,
    };
  }

  /** The same clause asserted, denied, hedged or said of all. */
  private reframed(clause: Clause): LabelledPair {
    const [asserted, denied, universal] = [ASSERTIONS, DENIALS, UNIVERSALS].map((frames) => this.pick(frames)[0]);
    const [t, h, entails] = this.pick<[string, string, boolean]>([
      [asserted, denied, false],
      [denied, asserted, false],
      [asserted, denied, false],
      [denied, asserted, false],
      [this.pick(HEDGES), asserted, false],
      [asserted, universal, false],
      [universal, PLAIN[0], true],
      [asserted, PLAIN[0], true],
      [DENIALS[0][0], DENIALS[1][0], true],
    ]);
    return { t: sentence(t, clause), h: sentence(h, clause), entails };
  }

  private other(word: string, slot: 'agent' | 'action' | 'thing'): string {
    const other = this.pick(this.phrases.scenes)[slot];
    return other === word ? this.other(word, slot) : other;
  }

  private pick<T>(items: readonly T[]): T {
    return pick(items, this.random);
  }
}

export function generatePairs(captions: readonly string[], count: number, random: Random): LabelledPair[] {
  const generator = new PairGenerator(minePhrases(captions), random);
  return range(count).map(() => generator.pair());
}
