import { commands, Uri, workspace } from 'vscode';
import type { Api } from '../api';
import { corpusPath, stemOf } from './files';
import { fillForm } from './form';
import { run, showWarnings } from './run';

const TITLE = 'Agreement';
const SCHEME = 'rte-agreement';

const OPTIONS = {
  by: { label: 'Also for each value of', value: '', empty: 'no field', help: 'A field, such as round or source' },
  votes: {
    label: 'Votes',
    value: 'first',
    help: 'Which votes to compare',
    choices: { first: 'before any discussion: the figure to publish', latest: 'as after relabelling' },
  },
};

/** Gives the command, which shows its report as a page that needs no saving. */
export function agreementCommand({ context }: Api): (api: Api, picked: unknown) => Promise<void> {
  const reports: string[] = [];
  const provideTextDocumentContent = ({ query }: Uri): string => reports[Number(query)] ?? '';
  context.subscriptions.push(workspace.registerTextDocumentContentProvider(SCHEME, { provideTextDocumentContent }));
  return async (api, picked) => {
    const input = corpusPath(api, picked);
    const form = await fillForm(TITLE, 'Measure the agreement', OPTIONS);
    if (!form) return;
    const job = { input, by: form.by || undefined, latest: form.votes === 'latest' };
    const done = await run(api.client, { title: TITLE, name: 'agree', job });
    if (!done) return;
    showWarnings(done);
    const query = String(reports.push(done.summary) - 1);
    await commands.executeCommand(
      'markdown.showPreview',
      Uri.from({ scheme: SCHEME, path: `/${stemOf(input)}-agreement.md`, query }),
    );
  };
}
