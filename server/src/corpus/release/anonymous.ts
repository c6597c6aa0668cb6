// What of a pair may be published: its labels and votes under pseudonyms, its plain data, and no remark.
import { plain, VOTER_LISTS } from '../../exchange/column-names';
import { TASK_FIELD } from '../../exchange/formats/label-studio';
import { isLabelName } from '../../format/labels';
import { knownName, splitName } from '../../format/names';
import type { Corpus, Field } from '../../format/pair';
import { contentHash } from '../../support/hash';
import { seededRandom, shuffled } from '../../support/random';

/** Imported columns that hold remarks, or say who did the work. */
const PRIVATE_DATA = /^(?:notes?|comments?|remarks?|sessionid|annid\d*|(?:annotator|worker|user)(?:id|name)?|e?mail)$/;
const PUBLIC_FIELDS = ['T', 'H', 'T-tree', 'H-tree'];

/** A pseudonym for each person. Machines keep their names. */
export function pseudonymsOf({ settings, pairs }: Corpus, machines: ReadonlySet<string>): Map<string, string> {
  const people = new Set<string>();
  for (const { fields } of [{ fields: settings }, ...pairs]) {
    for (const { name, quoted } of fields)
      if (!quoted && name.includes('@')) people.add(splitName(name).annotator ?? '');
  }
  const names = [...people].filter((name) => !machines.has(name)).sort();
  // Neither the alphabet nor the published seed gives the order away.
  const order = shuffled(names, seededRandom(contentHash(...names) | 0));
  return new Map(order.map((name, i) => [name, `annotator-${i + 1}`]));
}

/** Plain labels are left out too, since a release puts the gold or derived ones in their place. */
export function publisher(pseudonyms: ReadonlyMap<string, string>): (fields: readonly Field[]) => Field[] {
  const publicName = ({ name, quoted }: Field): string | null => {
    const { base, annotator } = splitName(name);
    if (annotator !== undefined) {
      const isVote = !quoted && isLabelName(base.replace(/^other-/, ''));
      return isVote ? name.slice(0, -annotator.length) + (pseudonyms.get(annotator) ?? annotator) : null;
    }
    if (!quoted && knownName(name, 'pair') !== undefined) return PUBLIC_FIELDS.includes(name) ? name : null;
    return name === TASK_FIELD || VOTER_LISTS.includes(plain(name)) || PRIVATE_DATA.test(plain(name)) ? null : name;
  };
  const names = new Map<string, string | null>();
  return (fields) => {
    const kept = fields.flatMap((field): Field[] => {
      const key = field.quoted ? `"${field.name}` : field.name;
      if (!names.has(key)) names.set(key, publicName(field));
      const name = names.get(key) ?? null;
      // Such as `author: ana`. A number is more likely a number than a name.
      const isName =
        name !== null &&
        !name.includes('@') &&
        !PUBLIC_FIELDS.includes(name) &&
        field.value.length < 80 &&
        /\p{L}/u.test(field.value);
      const value = (isName ? pseudonyms.get(field.value.toLowerCase()) : undefined) ?? field.value;
      return name === null ? [] : [{ name, value, json: field.json, quoted: field.quoted }];
    });
    // The order of the votes would show the order of the merge.
    const isVote = ({ name }: Field): boolean => name.includes('@');
    return [
      ...kept.filter((field) => !isVote(field)),
      ...kept.filter(isVote).sort((a, b) => (a.name < b.name ? -1 : 1)),
    ];
  };
}
