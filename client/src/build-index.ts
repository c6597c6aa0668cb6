import { basename, dirname, relative, sep } from 'node:path';
import { env, Uri, window, type TextDocument } from 'vscode';
import { BuildIndexRequest, type BuildIndexParams } from '../../server/src/protocol/editor';
import { counted } from '../../server/src/protocol/wording';
import type { Api } from './api';
import { registerCommand } from './commands';
import { plainText } from './plain-text';

const TITLE = 'Build a Count Index';

async function askWhatIsADocument(): Promise<boolean | undefined> {
  const items = [
    { label: 'Each line is a document', description: 'such as an article or a paragraph a line', perFile: false },
    { label: 'Each file is a document', perFile: true },
  ];
  return (await window.showQuickPick(items, { title: TITLE }))?.perFile;
}

async function askForIndex(): Promise<BuildIndexParams | undefined> {
  const texts = await window.showOpenDialog({ title: 'Text to Count', openLabel: 'Count', canSelectMany: true });
  if (!texts?.length) return undefined;
  const perFile = texts.length > 1 && (await askWhatIsADocument());
  if (perFile === undefined) return undefined;
  const language = await window.showInputBox({
    title: TITLE,
    prompt: 'The language of the text, such as en, de or zh',
    value: 'en',
    validateInput: (tag) => (/^\s*[a-z]{2,3}([-_]\w+)*\s*$/i.test(tag) ? null : 'Type a tag such as de or pt-BR.'),
  });
  if (!language) return undefined;
  const output = await window.showSaveDialog({
    title: 'Save the Count Index',
    defaultUri: Uri.joinPath(texts[0], '..', `counts-${language.trim()}.bin`),
  });
  return (
    output && { paths: texts.map(({ fsPath }) => fsPath), language: language.trim(), output: output.fsPath, perFile }
  );
}

function settingsFor({ language, output }: BuildIndexParams, corpus: TextDocument | undefined): string {
  const path = corpus && !corpus.isUntitled ? relative(dirname(corpus.fileName), output) : output;
  return `language: ${language}\ncounts: ${path.replaceAll(sep, '/')}\n`;
}

export function registerBuildIndex({ context, client, labelling }: Api): void {
  registerCommand(context, 'rte.index', async () => {
    const index = await askForIndex();
    const built = index && (await client.sendRequest(BuildIndexRequest, index));
    if (!index || !built) return;
    const settings = settingsFor(index, labelling.state?.document);
    const message =
      `${basename(index.output)} counts ${counted(built.words, 'word')} in ${counted(built.documents, 'document')}. ` +
      'To use it, paste its two settings at the top of your corpus.';
    if (await window.showInformationMessage(plainText(message), 'Copy the Settings')) {
      await env.clipboard.writeText(settings);
    }
  });
}
