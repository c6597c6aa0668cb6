import { LRUCache } from 'lru-cache';
import { MAX_TRAINING_PAIRS, type Example, type Labelled } from '../example';
import type { Verdict } from '../verdict';

/**
 * Slot 0 holds no pair. Its kernel row and target are zero and its β is unbounded, which takes up Σβ = 0 and pins an
 * SVM's bias to zero: a free bias would let a few labels overrule the prior everywhere.
 */
export const GROUND = 0;
export const CAPACITY = MAX_TRAINING_PAIRS + 1;
const CACHED_STRANGERS = 256;

export interface Member extends Labelled {
  slot: number;
  prior: Verdict | null;
}

/** What is known of a pair that is being judged. */
export interface Subject {
  prior: Verdict | null;
  /** Its kernel value with a member. */
  kernelWith(member: Member): number;
}

/** The labelled pairs that the learner trains on, and their Gram matrix, which grows by a row for each new pair. */
export class Memory {
  /** By `Example.hash`. */
  readonly members = new Map<number, Member>();
  readonly gram = [new Float32Array(CAPACITY)];
  private readonly freeSlots: number[] = [];
  private readonly serials = new Uint32Array(CAPACITY);
  private lastSerial = 0;
  private readonly strangers = new LRUCache<number, Subject>({ max: CACHED_STRANGERS });

  constructor(
    private readonly kernel: (a: Example, b: Example) => number,
    private readonly priorOf: (example: Example) => Verdict | null,
  ) {}

  add({ example, entails }: Labelled): Member {
    const subject = this.subject(example);
    const slot = this.freeSlots.pop() ?? this.gram.push(new Float32Array(CAPACITY)) - 1;
    const member = { example, entails, slot, prior: subject.prior };
    this.members.set(example.hash, member);
    this.serials[slot] = ++this.lastSerial;
    for (const other of this.members.values()) {
      this.gram[slot][other.slot] = this.gram[other.slot][slot] = subject.kernelWith(other);
    }
    return member;
  }

  remove({ example, slot }: Member): void {
    this.members.delete(example.hash);
    this.freeSlots.push(slot);
  }

  subject(example: Example): Subject {
    const member = this.members.get(example.hash);
    if (member?.example.fingerprint === example.fingerprint) {
      return { prior: member.prior, kernelWith: ({ slot }) => this.gram[member.slot][slot] };
    }
    const subject = this.strangers.get(example.fingerprint) ?? this.stranger(example);
    this.strangers.set(example.fingerprint, subject);
    return subject;
  }

  /** A pair that is no member keeps its kernel values, each with the serial number of the member that it is for. */
  private stranger(example: Example): Subject {
    let values: Float32Array | undefined;
    let serials: Uint32Array | undefined;
    return {
      prior: this.priorOf(example),
      kernelWith: ({ slot, example: other }) => {
        values ??= new Float32Array(CAPACITY);
        serials ??= new Uint32Array(CAPACITY);
        if (serials[slot] !== this.serials[slot]) values[slot] = this.kernel(example, other);
        serials[slot] = this.serials[slot];
        return values[slot];
      },
    };
  }
}
