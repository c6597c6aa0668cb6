import { isSetAside, labelOf } from '../../format/labels';
import { sidesOf, type Corpus, type Field, type Pair } from '../../format/pair';
import { readSettings } from '../../format/settings';
import { LABEL_NAMES } from '../../protocol/labels';
import type { ReleaseJob } from '../../protocol/team';
import { InputError } from '../../support/errors';
import { disputeOf } from '../disputes';
import { idsOf } from '../draft';
import { filtered } from '../filter';
import { holdsIn, SENSE_NAMES, SENSES } from '../senses';
import { pseudonymsOf, publisher } from './anonymous';
import { partition } from './partition';

export const PART_NAMES = ['train', 'dev', 'test'];
const DEFAULT_SHARES = [80, 10, 10];

export interface Release {
  /** Train, dev and test. */
  parts: Pair[][];
  shares: number[];
  seed: number;
  withheld: Record<'disputed' | 'setAside' | 'unlabelled', number>;
  pseudonyms: Map<string, string>;
  /** Withheld pairs too: agreement on the undisputed ones alone would flatter. */
  considered: readonly Pair[];
}

export function release(
  corpus: Corpus,
  { where, shares = DEFAULT_SHARES, seed = 1 }: Omit<ReleaseJob, 'input'>,
): Release {
  const { machines } = readSettings(corpus.settings);
  const pseudonyms = pseudonymsOf(corpus, machines);
  const publish = publisher(pseudonyms);
  const withheld = { disputed: 0, setAside: 0, unlabelled: 0 };
  const identified = idsOf(corpus.pairs).map((id, i) => ({ id, fields: corpus.pairs[i].fields }));
  const considered = filtered(identified, machines, where);
  const pairs = considered.flatMap((pair): Pair[] => {
    const labels = labelFields(pair, machines);
    const { t, h } = sidesOf(pair);
    if (isSetAside(pair) || t === '' || h === '') withheld.setAside++;
    else if (disputeOf(pair, machines)) withheld.disputed++;
    else if (labels.length === 0) withheld.unlabelled++;
    else {
      const others = publish(pair.fields).filter(
        ({ name }) => name !== SENSES.broad.field && name !== SENSES.strict.field,
      );
      return [{ id: pair.id, fields: [...labels, ...senseFields(labels), ...others] }];
    }
    return [];
  });
  if (pairs.length === 0) {
    const { disputed, setAside, unlabelled } = withheld;
    throw new InputError(
      `nothing to release: ${disputed} pairs are disputed, ${setAside} set aside and ${unlabelled} unlabelled`,
    );
  }
  return { parts: partition(pairs, shares, seed), shares, seed, withheld, pseudonyms, considered };
}

function labelFields(pair: Pair, machines: ReadonlySet<string>): Field[] {
  return LABEL_NAMES.flatMap((name) => {
    const value = labelOf(pair, name, machines);
    return value === undefined ? [] : { name, value };
  });
}

function senseFields(labels: readonly Field[]): Field[] {
  const values = Object.fromEntries(labels.map(({ name, value }) => [name, value]));
  return SENSE_NAMES.map((sense) => ({ name: SENSES[sense].field, value: String(holdsIn(sense, values)), json: true }));
}
