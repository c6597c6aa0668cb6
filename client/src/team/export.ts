import { window } from 'vscode';
import { EXTENSIONS, type FormatName } from '../../../server/src/protocol/team';
import type { Api } from '../api';
import { beside, corpusPath, stemOf } from './files';
import { askFor, type Entry } from './form';
import { announce, run } from './run';

const TITLE = 'Export';

const choices: Record<FormatName, string> = {
  xlsx: 'Excel',
  csv: 'comma-separated values',
  tsv: 'tab-separated values, as in GLUE',
  jsonl: 'JSON Lines, as in Hugging Face data sets',
  json: 'one JSON list',
  'rte-xml': 'the XML of the RTE challenges',
  'label-studio': 'Label Studio tasks',
  doccano: 'doccano text classification',
  prodigy: 'Prodigy choice tasks',
};

export const FORMAT: Entry = { label: 'Format', value: 'jsonl', help: 'The format to write', choices };

export async function exportPairs(api: Api, picked: unknown): Promise<void> {
  const input = corpusPath(api, picked);
  const to = (await askFor(TITLE, FORMAT)) as FormatName | undefined;
  if (!to) return;
  // Not the bare name, which is probably that of the file that was imported.
  const defaultUri = beside(input, `${stemOf(input)}-export.${EXTENSIONS[to]}`);
  const output = (await window.showSaveDialog({ title: 'Export To', defaultUri }))?.fsPath;
  const done =
    output && (await run(api.client, { title: TITLE, name: 'export', job: { input, to, output }, replace: output }));
  if (done) void announce(done);
}
