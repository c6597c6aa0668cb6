import type { LabelName, SuggestionMode } from '../../../server/src/protocol/labels';
import type { SplitJob } from '../../../server/src/protocol/team';
import { itemsIn, readShare } from '../../../server/src/protocol/typed-values';
import type { Api } from '../api';
import { corpusPath } from './files';
import { askFor, conditionsIn, fillForm, FILTER, isCount, isName, numberIn, SEED, type Entry } from './form';
import { announce, run } from './run';

const TITLE = 'Split';
const LAST_TEAM = 'rte.annotators';

const OPTIONS = {
  task: {
    label: 'Task',
    value: 'entails, general',
    help: 'What the annotators are asked for',
    choices: { 'entails, general': '', entails: '', general: '', 'general, kind': '', 'entails, general, kind': '' },
  },
  overlap: {
    label: 'Overlap',
    value: '20%',
    help: 'The share of pairs that go to more than one annotator, such as 20% or 100%',
    isValid: (text) => readShare(text) !== undefined,
  },
  perPair: { label: 'Annotators for each of those', value: '', empty: 'all', help: 'A whole number', isValid: isCount },
  size: {
    label: 'Pairs in this round',
    value: '',
    empty: 'all',
    help: 'How many pairs, chosen at random',
    isValid: isCount,
  },
  round: {
    label: 'Round',
    value: '',
    empty: 'the next number',
    help: 'A name such as pilot, of letters, digits, - and _',
    isValid: isName,
  },
  deal: {
    label: 'Deal',
    value: 'new',
    help: 'Which pairs to deal',
    choices: {
      new: 'nobody has voted on them or has them now',
      unvoted: 'also those that are still out',
      all: 'to relabel',
    },
  },
  where: FILTER,
  keep: {
    label: 'Fields to show',
    value: '',
    empty: 'only T and H',
    help: 'Labels and other fields, such as entails, genre',
  },
  suggestions: {
    label: 'Show the model’s opinion',
    value: 'never',
    help: 'People copy what they are shown',
    choices: { never: 'blind labelling', 'after-label': 'once a pair is labelled', always: '' },
  },
  seed: SEED,
} satisfies Record<string, Entry>;

export async function splitCorpus(api: Api, picked: unknown): Promise<void> {
  const input = corpusPath(api, picked);
  const { workspaceState } = api.context;
  const team = await askFor(TITLE, {
    label: 'Annotators',
    value: workspaceState.get(LAST_TEAM, ''),
    help: 'Their names, such as ana, bo (letters, digits, - and _)',
    isValid: (text) => itemsIn(text).every((name) => name.split(/\s/).every(isName)),
  });
  if (!team) return;
  await workspaceState.update(LAST_TEAM, team);
  const form = await fillForm(TITLE, `Write a working copy for each of ${team}`, OPTIONS);
  if (!form) return;
  const job: SplitJob = {
    input,
    annotators: itemsIn(team),
    task: itemsIn(form.task) as LabelName[],
    overlap: readShare(form.overlap),
    perPair: numberIn(form.perPair),
    size: numberIn(form.size),
    round: form.round || undefined,
    deal: form.deal as SplitJob['deal'],
    where: conditionsIn(form.where),
    keep: itemsIn(form.keep),
    suggestions: form.suggestions as SuggestionMode,
    seed: numberIn(form.seed),
  };
  const done = await run(api.client, { title: TITLE, name: 'split', job });
  if (done) void announce({ ...done, summary: `${done.summary} The working copies are beside the corpus.` });
}
