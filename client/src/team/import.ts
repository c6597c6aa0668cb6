import { basename } from 'node:path';
import { Uri, window } from 'vscode';
import type { ImportJob } from '../../../server/src/protocol/team';
import { itemsIn } from '../../../server/src/protocol/typed-values';
import type { Api } from '../api';
import { beside, stemOf } from './files';
import { conditionsIn, fillForm, FILTER, isCount, isName, numberIn, SEED } from './form';
import { answer } from './questions';
import { announce, run } from './run';

const TITLE = 'Import';

const OPTIONS = {
  columns: {
    label: 'Columns',
    value: 'recognise',
    help: 'What each column holds',
    choices: { recognise: 'and ask only where in doubt', preview: 'show them first' },
  },
  language: { label: 'Language', value: '', empty: 'en', help: 'A tag such as de or pt-BR' },
  licence: { label: 'Licence', value: '', help: 'Stamped on each pair, for the dataset card' },
  idPrefix: { label: 'Id prefix', value: '', help: 'Put before each id, such as news-' },
  where: FILTER,
  sample: {
    label: 'Sample',
    value: '',
    empty: 'all pairs',
    help: 'How many pairs, chosen at random',
    isValid: isCount,
  },
  seed: SEED,
  annotator: {
    label: 'Labels are the votes of',
    value: '',
    empty: 'nobody: they are gold',
    help: 'One annotator’s name',
    isValid: isName,
  },
  machines: { label: 'Annotators that are models', value: '', help: 'Their names, with commas' },
};

export async function importPairs({ client }: Api, picked: unknown): Promise<void> {
  const files =
    picked instanceof Uri
      ? [picked]
      : await window.showOpenDialog({ title: 'Pairs to Import', openLabel: 'Import', canSelectMany: true });
  if (!files?.length) return;
  const inputs = files.map(({ fsPath }) => fsPath);
  const form = await fillForm(TITLE, `Import ${inputs.map((path) => basename(path)).join(', ')}`, OPTIONS);
  const output =
    form &&
    (await window.showSaveDialog({
      title: 'Save the Corpus',
      defaultUri: beside(inputs[0], `${stemOf(inputs[0])}.rte`),
      filters: { 'RTE pairs': ['rte'] },
    }));
  if (!form || !output) return;
  const job: ImportJob = {
    inputs,
    output: output.fsPath,
    source: true,
    answers: inputs.map((path) => [path, { preview: form.columns === 'preview' ? 'always' : 'in-doubt' }]),
    language: form.language || undefined,
    licence: form.licence,
    idPrefix: form.idPrefix,
    where: conditionsIn(form.where),
    sample: numberIn(form.sample),
    seed: numberIn(form.seed),
    annotator: form.annotator,
    machines: itemsIn(form.machines),
  };
  const done = await run(client, {
    title: TITLE,
    name: 'import',
    job,
    replace: output.fsPath,
    async onQuestion({ path, question }, tried) {
      const answers = new Map(tried.answers);
      const options = await answer(basename(path), question, answers.get(path) ?? {});
      return options && { ...tried, answers: [...answers.set(path, options)] };
    },
  });
  if (!done) return;
  await window.showTextDocument(output, { preview: false });
  void announce(done);
}
