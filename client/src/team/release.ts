import { dirname, resolve } from 'node:path';
import { commands, Uri } from 'vscode';
import type { FormatName, ReleaseJob } from '../../../server/src/protocol/team';
import { readShares } from '../../../server/src/protocol/typed-values';
import type { Api } from '../api';
import { FORMAT } from './export';
import { corpusPath, stemOf } from './files';
import { conditionsIn, fillForm, FILTER, numberIn, SEED } from './form';
import { announce, run } from './run';

const TITLE = 'Release';

export async function releaseCorpus(api: Api, picked: unknown): Promise<void> {
  const input = corpusPath(api, picked);
  const form = await fillForm(TITLE, 'Write train, dev and test files and a dataset card', {
    folder: {
      label: 'Folder',
      value: `${stemOf(input)}-release`,
      help: 'A folder, relative to the corpus',
      isValid: Boolean,
    },
    to: FORMAT,
    shares: {
      label: 'Train, dev, test',
      value: '80, 10, 10',
      help: 'Three numbers, such as 80, 10, 10',
      isValid: (text) => readShares(text) !== undefined,
    },
    where: FILTER,
    seed: SEED,
  });
  if (!form) return;
  const job: ReleaseJob = {
    input,
    output: resolve(dirname(input), form.folder),
    to: form.to as FormatName,
    shares: readShares(form.shares),
    where: conditionsIn(form.where),
    seed: numberIn(form.seed),
  };
  const done = await run(api.client, { title: TITLE, name: 'release', job });
  if (!done) return;
  void announce(done);
  const card = done.paths.find((path) => path.endsWith('.md'));
  if (card !== undefined) await commands.executeCommand('markdown.showPreview', Uri.file(card));
}
