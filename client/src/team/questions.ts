// Where an import cannot tell what a column or a label means, the user sees a preview and says.
import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import { LABEL_NAMES, LABEL_VALUES } from '../../../server/src/protocol/labels';
import { NO_LABEL, PLAIN_DATA, type Question, type ReadOptions } from '../../../server/src/protocol/team';
import { counted } from '../../../server/src/protocol/wording';
import { plainText } from '../plain-text';
import { askFor, isName } from './form';

type About<Topic> = Extract<Question, { about: Topic }>;

const oneLine = (text: string): string => plainText(text.replace(/\s+/g, ' '));

/** The options to read the file with next. Undefined if the user backs out. */
export function answer(file: string, question: Question, options: ReadOptions): Promise<ReadOptions | undefined> {
  const title = plainText(`Import ${file}`);
  return question.about === 'columns'
    ? askAboutColumns(title, question, options)
    : askAboutLabels(title, question, options);
}

async function askAboutLabels(
  title: string,
  { label, spellings }: About<'labels'>,
  options: ReadOptions,
): Promise<ReadOptions | undefined> {
  const labels = [...(options.labels ?? [])];
  for (const { spelling, count: uses, t, h } of spellings) {
    const items: (QuickPickItem & { meaning?: string })[] = [
      ...LABEL_VALUES[label].map((meaning, i) => ({
        meaning,
        label: `${label}: ${meaning}`,
        detail: i === 0 ? oneLine(`Such as T: ${t}  H: ${h}`) : undefined,
      })),
      { meaning: NO_LABEL, label: 'Not labelled' },
      { label: 'This column holds no labels…' },
    ];
    const placeHolder = `What does “${spelling}” mean? It is used ${counted(uses, 'time')}.`;
    const picked = await window.showQuickPick(items, { title, placeHolder, ignoreFocusOut: true });
    if (picked?.meaning === undefined) return picked && { ...options, preview: 'always' };
    labels.push([spelling, picked.meaning]);
  }
  return { ...options, labels };
}

const SIDES = { T: 'the text', H: 'the hypothesis' };
const VOTES = 'votes';
const ROLES = {
  ...SIDES,
  id: 'the id',
  entails: 'whether T entails H',
  general: 'which side is more general',
  kind: 'how the sides differ',
  note: 'a remark',
  [VOTES]: 'one annotator’s labels…',
  [PLAIN_DATA]: 'anything else, kept as it is',
};

async function askAboutColumns(
  title: string,
  { columns }: About<'columns'>,
  options: ReadOptions,
): Promise<ReadOptions | undefined> {
  const found = new Map(columns.map(({ name, field }) => [name, field ?? PLAIN_DATA]));
  const fields = new Map(found);
  for (;;) {
    const missing = Object.entries(SIDES).find(([side]) => ![...fields.values()].includes(side));
    const items: (QuickPickItem & { column?: string; togglesHeader?: boolean })[] = [
      ...(missing ? [] : [{ label: '$(check) Import' }]),
      ...columns.map(({ name, samples }) => ({
        column: name,
        label: oneLine(name),
        description: `→ ${fields.get(name)}`,
        detail: oneLine(samples.join('  ·  ')),
      })),
      { label: '', kind: QuickPickItemKind.Separator },
      {
        togglesHeader: true,
        label: `The first row ${options.header === false ? 'names the columns' : 'is a pair, not a header'}`,
      },
    ];
    const placeHolder = missing
      ? `Which column holds ${missing[1]}?`
      : 'Pick a column to say what it holds, such as labels';
    const picked = await window.showQuickPick(items, { title, placeHolder, ignoreFocusOut: true });
    if (!picked) return undefined;
    if (picked.togglesHeader) return { header: options.header === false, preview: 'always' };
    if (picked.column === undefined) break;
    const field = missing?.[0] ?? (await askForRole(title, picked.column));
    if (field === undefined) continue;
    for (const [column, held] of fields) if (held === field) fields.set(column, PLAIN_DATA);
    fields.set(picked.column, field);
  }
  // What was recognised is left to be recognised again, since a name alone does not say all of a role.
  const changed = [...fields].filter(
    ([column, field]) => field === PLAIN_DATA || field in SIDES || field !== found.get(column),
  );
  return { ...options, preview: undefined, columns: [...new Map([...(options.columns ?? []), ...changed])] };
}

async function askForRole(title: string, column: string): Promise<string | undefined> {
  const ask = (help: string, choices: Record<string, string>): Promise<string | undefined> =>
    askFor(title, { label: oneLine(column), value: '', help, choices });
  const role = await ask('What does it hold?', ROLES);
  if (role !== VOTES) return role;
  const label = await ask('Of which label?', Object.fromEntries(LABEL_NAMES.map((name) => [name, ROLES[name]])));
  const name =
    label &&
    (await askFor(title, {
      label: 'Annotator',
      value: column,
      help: 'A name of letters, digits, - and _',
      isValid: isName,
    }));
  return name ? `${label}@${name}` : undefined;
}
