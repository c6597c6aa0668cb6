import { basename, dirname, relative } from 'node:path';
import { commands, RelativePattern, Uri, window, workspace } from 'vscode';
import type { Queue } from '../../../server/src/protocol/labelling';
import type { MergeJob, MergeReport } from '../../../server/src/protocol/team';
import type { Api } from '../api';
import { plainText } from '../plain-text';
import { activeCorpus, beside, stemOf } from './files';
import { announce, listed, run } from './run';

const TITLE = 'Merge';
const MOST_FILES = 500;

async function browse(): Promise<string[]> {
  const files = await window.showOpenDialog({
    title: 'Working Copies to Merge',
    openLabel: 'Merge',
    canSelectMany: true,
  });
  return files?.map(({ fsPath }) => fsPath) ?? [];
}

/** The files around a corpus. Those that `split` named after it are ticked. */
async function pickCopies(corpus: string): Promise<string[]> {
  const folder = dirname(corpus);
  const found = await workspace.findFiles(new RelativePattern(Uri.file(folder), '**/*.rte'), undefined, MOST_FILES);
  const paths = found.map(({ fsPath }) => fsPath).filter((path) => path !== corpus);
  if (paths.length === 0) return browse();
  const items = paths.sort().map((path) => ({
    path,
    label: plainText(relative(folder, path)),
    picked: basename(path).startsWith(`${stemOf(corpus)}.`),
  }));
  const picked = await window.showQuickPick([...items, { path: '', label: '$(folder-opened) Others…' }], {
    title: plainText(`Merge into ${basename(corpus)}`),
    canPickMany: true,
    ignoreFocusOut: true,
  });
  const chosen = picked?.map(({ path }) => path) ?? [];
  return chosen.includes('') ? [...chosen.filter(Boolean), ...(await browse())] : chosen;
}

/** The active corpus. If that is a working copy, which `split` names CORPUS.ROUND.NAME.rte, the one it came from. */
async function targetOf(api: Api): Promise<string | undefined> {
  const document = activeCorpus(api);
  if (!document || document.isUntitled) return undefined;
  const [settings] = document.getText().split(/^(?:pair\b|T:)/im, 1);
  if (!/^\s*annotator\s*:\s*\S/im.test(settings)) return document.fileName;
  const corpus = Uri.file(document.fileName.replace(/(?:\.[^./\\]+){2}\.rte$/, '.rte'));
  const exists = await workspace.fs.stat(corpus).then(Boolean, () => false);
  return exists && corpus.fsPath !== document.fileName ? corpus.fsPath : undefined;
}

async function askAboutFindings(findings: string[], job: MergeJob): Promise<MergeJob | undefined> {
  const [asTheyAre, byId] = ['Merge', 'Merge, Ignoring Changed Text'];
  const detail = listed(findings);
  const choice = await window.showWarningMessage(
    'Some pairs differ from the corpus.',
    { modal: true, detail },
    asTheyAre,
    byId,
  );
  return choice === undefined ? undefined : { ...job, ignoreText: choice === byId };
}

export async function mergeCopies(api: Api): Promise<void> {
  const corpus = await targetOf(api);
  const copies = await (corpus === undefined ? browse() : pickCopies(corpus));
  if (copies.length === 0) return;
  const output =
    corpus ??
    (await window.showSaveDialog({ title: 'Save the Merged Corpus', defaultUri: beside(copies[0], 'merged.rte') }))
      ?.fsPath;
  if (output === undefined) return;
  const job = { inputs: corpus === undefined ? copies : [corpus, ...copies], output };
  const replace = corpus === undefined ? output : undefined;
  const done = await run(api.client, { title: TITLE, name: 'merge', job, replace, onFindings: askAboutFindings });
  if (!done) return;
  const show = (): Thenable<unknown> => window.showTextDocument(Uri.file(output), { preview: false });
  await show();
  const { disputes, disputedLabels } = done.report as MergeReport;
  if (await announce(done, ...(disputes > 0 ? ['Settle the Disputes'] : []))) {
    await show();
    const queue: Queue = { order: 'disputes', task: disputedLabels.length > 0 ? disputedLabels : undefined };
    await commands.executeCommand('rte.startLabelling', queue);
  }
}
