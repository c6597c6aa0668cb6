import type { PairText } from '../alignment/analysis';
import { disputeOf, type Dispute } from '../corpus/disputes';
import { pairHash } from '../entailment/example';
import type { Block } from '../format/block';
import { goldLabel, isSetAside, labelOf, trainingLabel } from '../format/labels';
import { sidesOf } from '../format/pair';
import type { LabelName } from '../protocol/labels';
import { contentHash } from '../support/hash';

type Labels = Record<LabelName, string | undefined>;

interface LabelState {
  gold: Labels;
  /** Gold, or else derived from the votes. */
  given: Labels;
  isSetAside: boolean;
  /** Whether T entails H, if a model may learn it. */
  training: boolean | undefined;
  dispute: Dispute | undefined;
}

/** A block with what is known of it. An edit makes a new entry, so each fact is worked out once, and only if needed. */
export class Entry {
  /** Given once a client has been told of this pair. */
  key: number | undefined;
  private knownBothSides: boolean | undefined;
  private knownHash: number | undefined;
  private knownDuplicateHash: number | undefined;
  private knownReversedHash: number | undefined;
  private knownLabels: LabelState | undefined;

  constructor(
    readonly block: Block,
    private readonly machines: ReadonlySet<string>,
  ) {}

  get isPair(): boolean {
    return this.block.scope === 'pair';
  }

  get text(): PairText {
    return sidesOf(this.block);
  }

  get hasBothSides(): boolean {
    return (this.knownBothSides ??= this.text.t !== '' && this.text.h !== '');
  }

  /** Of all that an analysis depends on. */
  get hash(): number {
    if (this.knownHash !== undefined) return this.knownHash;
    const { t, h, tTree = '', hTree = '' } = this.text;
    return (this.knownHash = contentHash(t, h, tTree, hTree));
  }

  /** Shared by the pairs that differ only in case, blanks or a last full stop. */
  get duplicateHash(): number {
    return (this.knownDuplicateHash ??= pairHash(this.text.t, this.text.h));
  }

  get reversedHash(): number {
    return (this.knownReversedHash ??= pairHash(this.text.h, this.text.t));
  }

  get labels(): LabelState {
    const { block, machines } = this;
    return (this.knownLabels ??= {
      gold: eachLabel((name) => goldLabel(block, name)),
      given: eachLabel((name) => labelOf(block, name, machines)),
      isSetAside: isSetAside(block),
      training: trainingLabel(block, machines),
      dispute: disputeOf(block, machines),
    });
  }
}

function eachLabel(read: (name: LabelName) => string | undefined): Labels {
  return { entails: read('entails'), general: read('general'), kind: read('kind') };
}

/** `kind` says how an entailment works, so it is not asked where there is none. */
export function answers(labels: Labels, task: readonly LabelName[]): boolean {
  const isMoot = labels.entails !== undefined && labels.entails !== 'yes';
  return task.every((name) => labels[name] !== undefined || (name === 'kind' && isMoot));
}

export function isDone({ labels }: Entry, task: readonly LabelName[]): boolean {
  return labels.isSetAside || answers(labels.given, task);
}
