import { isLabelName, labelOf, readLabel } from '../format/labels';
import { knownName } from '../format/names';
import type { Pair } from '../format/pair';
import { quote } from '../format/problem';
import type { Filter } from '../protocol/team';
import { InputError } from '../support/errors';
import { seededRandom, shuffled } from '../support/random';

type Test = (pair: Pair) => boolean;

/** The pairs that meet every condition. A label is the gold one or else the derived one. */
export function filtered<P extends Pair>(pairs: readonly P[], machines: ReadonlySet<string>, where: Filter = []): P[] {
  const tests = where.map((condition) => testOf(condition, machines));
  const kept = pairs.filter((pair) => tests.every((test) => test(pair)));
  if (kept.length === 0 && where.length > 0) throw new InputError(`no pair meets ${where.map(quote).join(' and ')}`);
  return kept;
}

function testOf(condition: string, machines: ReadonlySet<string>): Test {
  const [, typed, not, values] = /^(.+?)(!?)=(.*)$/s.exec(condition) ?? [];
  if (!typed) throw new InputError(`${quote(condition)} is not a condition. Write field=value, field!=value or field=`);
  const name = knownName(typed.trim(), 'pair') ?? typed.trim();
  const tests = values.split('|').map((value) => valueTest(name, value.trim(), machines));
  return (pair) => tests.some((test) => test(pair)) === !not;
}

function valueTest(name: string, value: string, machines: ReadonlySet<string>): Test {
  if (name === 'id') return ({ id }) => (id ?? '') === value;
  const hasValue: Test = ({ fields }) => (fields.find((field) => field.name === name)?.value.trim() ?? '') === value;
  if (!isLabelName(name)) return hasValue;
  if (value === '') return (pair) => labelOf(pair, name, machines) === undefined;
  const wanted = readLabel(name, value);
  // It may be plain data that has a label's name.
  if (wanted === undefined) return hasValue;
  return (pair) => {
    const label = labelOf(pair, name, machines);
    if (label === undefined) return false;
    return wanted === 'no' ? label !== 'yes' : wanted.split(', ').every((part) => label.split(', ').includes(part));
  };
}

/** A seeded choice of at most `size` items, in their order. */
export function sampled<T>(items: readonly T[], size: number | undefined, seed: number): readonly T[] {
  if (size === undefined) return items;
  const chosen = new Set(shuffled(items.keys(), seededRandom(seed)).slice(0, size));
  return items.filter((_, i) => chosen.has(i));
}
