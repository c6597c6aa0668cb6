// Makes one corpus of what an import has read.
import { basename } from 'node:path';
import { sum } from 'd3-array';
import type { Warn } from '../exchange/format';
import type { Part } from '../exchange/read-source';
import { assertWithinLimit, some } from '../exchange/table';
import { readLanguage } from '../format/language';
import { readFullName } from '../format/names';
import type { Corpus, Field, Pair } from '../format/pair';
import { quote } from '../format/problem';
import { readSettings } from '../format/settings';
import type { ImportJob } from '../protocol/team';
import { InputError } from '../support/errors';
import { filtered, sampled } from './filter';

export const stemOf = (path: string): string => basename(path).replace(/\.\w+(?:\.gz)?(?= \(|$)/, '');

export function annotatorNamed(text: string): string {
  const name = readFullName(text);
  if (name === undefined) throw new InputError(`${quote(text)} cannot name an annotator: use letters, digits, - and _`);
  return name;
}

export function gather(parts: readonly Part[], job: ImportJob, warn: Warn): Corpus {
  const settings = settingsOf(parts, job, warn);
  const idsOf = ({ pairs }: Part): Set<string> => new Set(pairs.flatMap(({ id }) => id ?? []));
  const ids = parts.length > 1 ? parts.map(idsOf) : [];
  const collide = new Set(ids.flatMap((each) => [...each])).size < sum(ids, ({ size }) => size);
  if (collide) warn("The sources share ids, so each id now starts with its source's name.");
  const all = parts.flatMap((part) => {
    const prefix = (job.idPrefix ?? '') + (collide ? `${stemOf(part.name)}-` : '');
    const source =
      typeof job.source === 'string' ? job.source : (job.source ?? parts.length > 1) && basename(part.name);
    return part.pairs.map(({ id, fields }) => ({
      id: id === null ? null : prefix + id,
      fields: stamped(stamped(fields, 'source', source), 'licence', job.licence),
    }));
  });
  const pairs = sampled(
    filtered(withDistinctIds(all, warn), readSettings(settings).machines, job.where),
    job.sample,
    job.seed ?? 1,
  );
  assertWithinLimit('the sources together', pairs.length);
  return { settings, pairs };
}

/** A field that the source has already is not overwritten: the stamp goes beside it. */
function stamped(fields: readonly Field[], name: string, value: string | false | undefined): readonly Field[] {
  if (!value) return fields;
  const free = [name, `import-${name}`].find((each) => !fields.some((field) => field.name === each));
  return free === undefined ? fields : [...fields, { name: free, value }];
}

function withDistinctIds(pairs: readonly Pair[], warn: Warn): Pair[] {
  const taken = new Set(pairs.map(({ id }) => id));
  const uses = new Map<string, number>();
  const repeated = new Set<string>();
  const distinct = pairs.map((pair): Pair => {
    const { id, fields } = pair;
    if (id === null) return pair;
    let use = (uses.get(id) ?? 0) + 1;
    while (use > 1 && taken.has(`${id}-${use}`)) use++;
    uses.set(id, use);
    if (use === 1) return pair;
    repeated.add(id);
    taken.add(`${id}-${use}`);
    return { id: `${id}-${use}`, fields: stamped(fields, 'source-id', id) };
  });
  if (repeated.size > 0) {
    warn(`Repeated ids were numbered, and are kept as source-id: ${some([...repeated].map(quote))}.`);
  }
  return distinct;
}

function settingsOf(parts: readonly Part[], job: ImportJob, warn: Warn): Field[] {
  const settings = new Map<string, Field>();
  const set = (name: string, value: string | undefined): unknown => value && settings.set(name, { name, value });
  if (job.language !== undefined && !set('language', readLanguage(job.language))) {
    throw new InputError(`${quote(job.language)} is no language tag, such as en, de or zh-Hant`);
  }
  set('annotator', job.annotator && annotatorNamed(job.annotator));
  const machines = parts.flatMap((part) => [...readSettings(part.settings).machines]);
  set('machines', [...new Set([...machines, ...(job.machines ?? []).map(annotatorNamed)])].join(', '));
  const given = new Set(settings.keys());
  for (const part of parts) {
    for (const field of part.settings.filter(({ name }) => !given.has(name))) {
      const earlier = settings.get(field.name);
      if (!earlier) settings.set(field.name, field);
      else if (earlier.value !== field.value && field.name !== 'imported') {
        warn(`${part.name}: its ${quote(field.name)} is ${quote(field.value)}, but ${quote(earlier.value)} is kept.`);
      }
    }
  }
  return [...settings.values()];
}
