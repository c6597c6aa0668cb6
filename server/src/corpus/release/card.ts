// The dataset card: what a reader of the release must know to trust it and to cite it.
import { groups, sum } from 'd3-array';
import { knownName } from '../../format/names';
import { fieldValue, sidesOf, type Field, type Pair } from '../../format/pair';
import { readSettings } from '../../format/settings';
import { LABEL_NAMES, LABEL_VALUES } from '../../protocol/labels';
import { escapeMarkdown, inPercent } from '../../protocol/wording';
import { agreementOf } from '../agreement';
import { alphaTable } from '../agreement-report';
import { evaluate } from '../evaluation';
import { BASELINE_NAMES, BASELINE_TITLES, baselinePredictions } from '../evaluation-baselines';
import { sampled } from '../filter';
import { markdownTable } from '../markdown';
import { ROUND, ROUNDS } from '../rounds';
import { senseAgreement } from '../sense-agreement';
import { SENSES } from '../senses';
import { publisher } from './anonymous';
import { PART_NAMES, type Release } from './release';

const MOST_SOURCES = 50;
const MOST_BASELINE_PAIRS = 20_000;
const NOT_STATED = 'not stated';

const licenceIn = (fields: readonly Field[]): string | undefined =>
  ['import-licence', 'licence', 'license'].map((name) => fieldValue(fields, name)).find(Boolean);

export function datasetCard(name: string, settings: readonly Field[], release: Release): string {
  const { machines, language } = readSettings(settings);
  const pairs = release.parts.flat();
  const sections = [
    `# ${escapeMarkdown(fieldValue(settings, 'title') ?? name)}`,
    about(settings, release),
    '## Counts',
    counts(release),
    '## Sources and licences',
    sources(pairs, settings),
    '## Agreement',
    alphaTable(agreementOf(release.considered, machines), senseAgreement(release.considered, machines)),
    'It is measured on first votes, before any discussion, and takes in the pairs that are withheld.',
    '## Suggestions',
    suggestions(settings, release),
    '## Baselines',
    baselines(pairs, language),
  ];
  return `${sections.join('\n\n')}\n`;
}

function about(settings: readonly Field[], { pseudonyms }: Release): string {
  const isOwn = ({ name }: Field): boolean =>
    knownName(name, 'settings') === undefined && ![ROUND, ROUNDS, 'title'].includes(name);
  const stated = publisher(pseudonyms)(settings.filter(isOwn));
  const all = [{ name: 'language', value: readSettings(settings).language }, ...stated];
  return all.map(({ name, value }) => `- ${escapeMarkdown(name)}: ${escapeMarkdown(value)}`).join('\n');
}

function counts({ parts, withheld, seed }: Release): string {
  const row = (title: string, test: (pair: Pair) => boolean): (string | number)[] => {
    const each = parts.map((part) => part.filter(test).length);
    return [title, ...each, sum(each)];
  };
  const has = (name: string, value: string) => (pair: Pair) =>
    fieldValue(pair.fields, name)?.split(', ').includes(value) ?? false;
  const labels = LABEL_NAMES.flatMap((name) =>
    LABEL_VALUES[name].map((value) => row(`${name}: ${value}`, has(name, value))),
  );
  const rows = [
    row('Pairs', () => true),
    ...labels.filter((each) => each.at(-1) !== 0),
    ...Object.values(SENSES).flatMap(({ title, field }) => {
      const undecided = row(`${title}: a label is missing`, has(field, 'null'));
      return [row(title, has(field, 'true')), ...(undecided.at(-1) === 0 ? [] : [undecided])];
    }),
  ];
  return [
    markdownTable(['', ...PART_NAMES, 'all'], rows),
    'A label was adjudicated, imported or voted for unanimously; `label@name` is a ' +
      `vote, and \`first-label@name\` one that was later revised. \`${SENSES.broad.field}\` means that T entails H and H is ` +
      `worded more generally. \`${SENSES.strict.field}\` also needs a word to be replaced (\`kind\` includes semantic).`,
    `Pairs that share a sentence, on either side, are in the same part (seed ${seed}). Withheld: ${withheld.disputed} ` +
      `pairs in open dispute, ${withheld.setAside} set aside as unsure or unfit, ${withheld.unlabelled} without a label, and all notes.`,
  ].join('\n\n');
}

function sources(pairs: readonly Pair[], settings: readonly Field[]): string {
  const sourceOf = ({ fields }: Pair): string =>
    fieldValue(fields, 'import-source') ?? fieldValue(fields, 'source') ?? fieldValue(settings, 'source') ?? NOT_STATED;
  const rows = groups(pairs, sourceOf, ({ fields }) => licenceIn(fields) ?? licenceIn(settings) ?? NOT_STATED)
    .flatMap(([source, licences]) => licences.map(([licence, { length }]) => [source, licence, length] as const))
    .sort((a, b) => b[2] - a[2]);
  const rest = rows.splice(MOST_SOURCES);
  const others = groups(rest, ([, licence]) => licence).map(([licence, each]) => [
    `${each.length} others`,
    licence,
    sum(each, (row) => row[2]),
  ]);
  return markdownTable(['Source', 'Licence', 'Pairs'], [...rows, ...others]);
}

function suggestions(settings: readonly Field[], { pseudonyms }: Release): string {
  if (pseudonyms.size === 0) {
    const own = fieldValue(settings, 'suggestions') === undefined ? 'always' : readSettings(settings).suggestions;
    return `The corpus holds no votes. For labels that were typed into it, a model's suggestions were set to show: ${own}.`;
  }
  const rows = groups([...pseudonyms], ([name]) => fieldValue(settings, `suggestions@${name}`) ?? 'not recorded');
  return markdownTable(
    ["A model's suggestions were shown", 'Annotators'],
    rows.map(([mode, people]) => [mode, people.map(([, pseudonym]) => pseudonym).join(', ')]),
  );
}

function baselines(pairs: readonly Pair[], language: string): string {
  const targets = [{ title: 'entails', field: 'entails' }, ...Object.values(SENSES)];
  const isPositive = (value: string): boolean => value === 'yes' || value === 'true';
  const rows = targets.flatMap(({ title, field: name }) => {
    // Without `general`, only the pairs that fail to entail would have an answer.
    const asked = name === 'entails' ? pairs : pairs.filter(({ fields }) => fieldValue(fields, 'general'));
    const known = asked.filter(({ fields }) => (fieldValue(fields, name) ?? 'null') !== 'null');
    const texts = sampled(known, MOST_BASELINE_PAIRS, 1).map((pair) => ({
      ...sidesOf(pair),
      entails: isPositive(fieldValue(pair.fields, name) ?? ''),
    }));
    const labels = texts.map(({ entails }) => entails);
    if (new Set(labels).size < 2) return [];
    const predictions = baselinePredictions(texts, language);
    const scores = BASELINE_NAMES.map((baseline) => evaluate(predictions[baseline], labels));
    return [[title, texts.length, ...scores.map(({ accuracy }) => `${inPercent(accuracy)}%`)]];
  });
  if (rows.length === 0) return 'There are none, since no label has pairs of both classes.';
  const table = markdownTable(['Yes or no', 'Pairs', ...Object.values(BASELINE_TITLES)], rows);
  return `${table}\n\nAccuracy by five-fold cross-validation. A score well above the majority's is a shortcut in the data.`;
}
