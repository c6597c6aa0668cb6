import type { Steps } from '../steps';
import { boundsOf, Dual, signOf } from '../svm/smo';
import type { Verdict } from '../verdict';
import { CAPACITY, GROUND, type Member, type Memory, type Subject } from './memory';

const COST = 0.2;
/** The prior's log-odds at which a pair lies on the SVM's margin, and has nothing left to teach. */
const MARGIN_LOG_ODDS = 4;
/** n labels of one class let the other class count n · (1 + n / SKEW) times in all. */
const SKEW = 4;
/** Small enough to change no verdict. It breaks ties in the solver by content, where slot order would. */
const TIE_BREAK = 1e-9 / 2 ** 53;

export const logOdds = (prior: Verdict | null): number =>
  prior ? Math.max(-30, Math.min(30, Math.log(prior.probability / (1 - prior.probability)))) : 0;

/**
 * How much a pair of each class counts. People often label one kind of pair first, so a class may outweigh the other
 * only as far as the other's own labels vouch for: labels all of one class count for nothing.
 */
export function classWeights(members: readonly Member[]): (member: Member) => number {
  const yes = members.filter(({ entails }) => entails).length;
  const no = members.length - yes;
  const weight = (own: number, other: number): number => Math.min(1, (other * (1 + other / SKEW)) / own);
  const [ofYes, ofNo] = [weight(yes, no), weight(no, yes)];
  return ({ entails }) => (entails ? ofYes : ofNo);
}

/** An SVM that corrects the prior, trained on the members that `admits` lets in. */
export class Machine {
  private readonly dual: Dual;
  /** The members that it was last fitted to. */
  trainedOn: Member[] = [];

  constructor(
    private readonly memory: Memory,
    private readonly admits: (member: Member) => boolean,
  ) {
    this.dual = new Dual(memory.gram, CAPACITY);
    this.dual.setBounds(GROUND, -Infinity, Infinity);
    for (const member of memory.members.values()) this.dual.residual[member.slot] = targetOf(member);
  }

  enter(member: Member): void {
    this.dual.setTarget(member.slot, targetOf(member));
  }

  /** Takes out all that the member has taught. */
  forget({ slot }: Member): void {
    this.dual.setBounds(slot, 0, 0, GROUND);
  }

  *fit(tolerance: number): Steps {
    this.trainedOn = [...this.memory.members.values()].filter(this.admits);
    const weightOf = classWeights(this.trainedOn);
    for (const member of this.trainedOn) {
      this.dual.setBounds(member.slot, ...boundsOf(member.entails, COST * weightOf(member)), GROUND);
    }
    yield;
    yield* this.dual.solve(tolerance);
  }

  weightOf({ slot }: Member): number {
    return this.dual.beta[slot];
  }

  supportVectors(): Member[] {
    return [...this.memory.members.values()].filter((member) => this.weightOf(member) !== 0);
  }

  /** What it adds to the prior's decision value. */
  correction(subject: Subject): number {
    let sum = 0;
    for (const member of this.memory.members.values()) {
      const weight = this.weightOf(member);
      if (weight !== 0) sum += weight * subject.kernelWith(member);
    }
    return sum;
  }

  /** The same for a member, at no cost. */
  correctionOf(member: Member): number {
    return targetOf(member) - this.dual.residual[member.slot];
  }
}

function targetOf({ example, entails, prior }: Member): number {
  return signOf(entails) - logOdds(prior) / MARGIN_LOG_ODDS + TIE_BREAK * example.hash;
}
