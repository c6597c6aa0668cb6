// Sends a job to the server, asks what it wants to know, and brings its changes into the open files.
import { ProgressLocation, Range, window, workspace, WorkspaceEdit, type TextDocument } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { TeamRequest, type Jobs, type TeamParams, type TeamResult } from '../../../server/src/protocol/team';
import { plainText } from '../plain-text';

type Done = Extract<TeamResult, { status: 'done' }>;
type Asked = Extract<TeamResult, { status: 'question' }>;

interface Run<Name extends keyof Jobs> {
  title: string;
  name: Name;
  job: Jobs[Name];
  /** A file that a save dialog has asked about already. */
  replace?: string;
  /** These give the job to try next, or undefined to give up. */
  onQuestion?(asked: Asked, job: Jobs[Name]): Promise<Jobs[Name] | undefined>;
  onFindings?(findings: string[], job: Jobs[Name]): Promise<Jobs[Name] | undefined>;
}

const MOST_LINES = 12;

export function listed(lines: readonly string[]): string {
  const rest = lines.length - MOST_LINES;
  return [...lines.slice(0, MOST_LINES), ...(rest > 0 ? [`… and ${rest} more.`] : [])].join('\n');
}

/** Undefined if the job failed, which has then been said, or if the user gave up. */
export async function run<Name extends keyof Jobs>(client: LanguageClient, task: Run<Name>): Promise<Done | undefined> {
  const replace = task.replace === undefined ? [] : [task.replace];
  let job: Jobs[Name] | undefined = task.job;
  let despiteFindings = false;
  while (job) {
    const documents = workspace.textDocuments.filter(({ uri }) => uri.scheme === 'file');
    const versions = new Map(documents.map((document) => [document, document.version]));
    const result = await send(client, task.title, {
      name: task.name,
      job,
      open: openFiles(documents, job),
      replace,
      despiteFindings,
    });
    if (!result) break;
    if (result.status === 'failed') {
      void window.showErrorMessage(`${task.title} failed.`, { modal: true, detail: result.message });
      break;
    }
    if (result.status === 'question') job = await (task.onQuestion ?? askToImport)(result, job);
    else if (result.status === 'findings')
      [job, despiteFindings] = [await task.onFindings?.(result.findings, job), true];
    else if (result.status === 'exists' && !(await mayReplace(result.paths))) break;
    else if (result.status === 'done' && (await applyChanges(result.changes, versions))) return result;
    // If a file was edited while the job ran, the job runs again on the new text.
    else replace.push(...result.paths);
  }
  return undefined;
}

function openFiles(documents: readonly TextDocument[], job: Jobs[keyof Jobs]): TeamParams['open'] {
  const inputs = 'inputs' in job ? job.inputs : [job.input];
  return documents.map((document) => ({
    path: document.fileName,
    text: document.isDirty && inputs.includes(document.fileName) ? document.getText() : undefined,
  }));
}

function send(client: LanguageClient, title: string, params: TeamParams): Thenable<TeamResult | undefined> {
  return window.withProgress(
    { location: ProgressLocation.Notification, title, cancellable: true },
    async (_, token) => {
      const result = await client.sendRequest(TeamRequest, params, token);
      return token.isCancellationRequested && result.status !== 'done' ? undefined : result;
    },
  );
}

function askToImport(): never {
  throw new Error('The columns or labels of one of these files are not recognised. Import it first.');
}

async function mayReplace(paths: readonly string[]): Promise<boolean> {
  const detail = listed(paths.map((path) => workspace.asRelativePath(path)));
  return (
    (await window.showWarningMessage(
      'These files exist already. Replace them?',
      { modal: true, detail },
      'Replace',
    )) !== undefined
  );
}

/** One undo takes the change back. False if a file is no longer as the job saw it. */
async function applyChanges(changes: Done['changes'], versions: ReadonlyMap<TextDocument, number>): Promise<boolean> {
  const edit = new WorkspaceEdit();
  const saved: TextDocument[] = [];
  for (const { path, text } of changes) {
    const document = [...versions.keys()].find(({ fileName }) => fileName === path);
    if (!document || document.isClosed || document.version !== versions.get(document)) return false;
    if (!document.isDirty) saved.push(document);
    const old = document.getText();
    if (old === text) continue;
    const [start, end] = sameEnds(old, text);
    const range = new Range(document.positionAt(start), document.positionAt(old.length - end));
    edit.replace(document.uri, range, text.slice(start, text.length - end));
  }
  if (edit.size > 0 && !(await workspace.applyEdit(edit)))
    throw new Error('The file could not be changed. Is it read-only?');
  // A file that was saved stays so, in step with the others that the job wrote.
  await Promise.all(saved.map(async (document) => document.save()));
  return true;
}

/** How much of the start and of the end is the same, in whole lines. */
function sameEnds(a: string, b: string): [number, number] {
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  start = start > 0 ? a.lastIndexOf('\n', start - 1) + 1 : 0;
  while (end < Math.min(a.length, b.length) - start && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  const lineEnd = a.indexOf('\n', a.length - end);
  return [start, lineEnd < 0 ? 0 : a.length - lineEnd - 1];
}

export function showWarnings({ warnings }: Done): void {
  for (const warning of warnings.slice(0, MOST_LINES)) void window.showWarningMessage(plainText(warning));
}

/** Says what was done, and gives the button that was pressed. */
export async function announce(done: Done, ...buttons: string[]): Promise<string | undefined> {
  showWarnings(done);
  return window.showInformationMessage(plainText(done.summary), ...buttons);
}
