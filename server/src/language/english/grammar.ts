import { damagedFile, type Container, type Sections } from '../../support/container';
import { ACTION_COUNT, LABEL_COUNT, type State } from './transitions';

/** A label may be missing, as -1. */
const SIDE = LABEL_COUNT + 1;
export const CONTEXT_COUNT = SIDE * SIDE;

/** The labels of the stack's top two items, as one number. */
export const contextOf = ({ label, below }: State): number => (label + 1) * SIDE + (below ? below.label + 1 : 0);

/** The contexts that have the same top label as this one. */
export function contextsLike(context: number): number[] {
  return Array.from({ length: SIDE }, (_, below) => context - (context % SIDE) + below);
}

/**
 * The actions worth trying in each context. Without it, a sparse model needs a weight against every senseless action,
 * and picks one wherever that weight is missing.
 */
export class Grammar {
  private constructor(
    /** A context's actions lie between its start and the next one's. */
    readonly starts: Uint32Array,
    readonly actions: Uint8Array,
  ) {}

  static of(lists: readonly (readonly number[])[]): Grammar {
    const starts = new Uint32Array(CONTEXT_COUNT + 1);
    lists.forEach((list, context) => (starts[context + 1] = starts[context] + list.length));
    return new Grammar(starts, Uint8Array.from(lists.flat()));
  }

  static read(container: Container): Grammar {
    const starts = container.section('grammar.starts', 'Uint32Array');
    const actions = container.section('grammar.actions', 'Uint8Array');
    const hasShortLists = starts.every((start, i) => i === 0 || start - starts[i - 1] <= ACTION_COUNT);
    const fits = starts.length === CONTEXT_COUNT + 1 && starts.every((start) => start <= actions.length);
    if (!fits || !hasShortLists || actions.some((action) => action >= ACTION_COUNT)) throw damagedFile();
    return new Grammar(starts, actions);
  }

  sections(): Sections {
    return { 'grammar.starts': this.starts, 'grammar.actions': this.actions };
  }

  actionsIn(context: number): Uint8Array {
    return this.actions.subarray(this.starts[context], this.starts[context + 1]);
  }
}
