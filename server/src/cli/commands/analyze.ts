import { resolve } from 'node:path';
import { Command } from 'commander';
import type { Entry } from '../../features/entry';
import type { PairFile } from '../../features/pair-file';
import type { Report } from '../../features/report';
import { ARROW_GLYPHS, callInWords, verdictInWords } from '../../features/wording';
import { readGeneralityOptions } from '../../generality/options';
import type { Batch } from '../../host/batch';
import type { Setup } from '../../host/setup';
import { InputError } from '../../support/errors';
import { addGeneralityOptions } from '../generality-options';
import { addResourceOptions } from '../kernel-options';
import { languageOf, type ResourceFlags } from '../language';
import { print, printable, tell, withProgress } from '../output';

interface Flags extends ResourceFlags {
  json?: boolean;
  adapt: boolean;
  unblind?: boolean;
  model?: string;
}

const HIDDEN = 'hidden by the file\'s "suggestions" setting';

const command = new Command('analyze')
  .description('give the direction, verdict and anchors of every pair, in file order')
  .argument('<file>', 'pairs in any importable format')
  .option('--json', 'print one JSON object a line')
  .option('--no-adapt', "do not learn from the file's own labels")
  .option('--unblind', 'show even what the file\'s "suggestions" setting hides')
  .option('--model <file>', "a model from `rte train`, if not the file's own setting or the shipped one");

export const analyzeCommand = addGeneralityOptions(addResourceOptions(command)).action(analyze);

async function analyze(path: string, flags: Flags): Promise<void> {
  const { adapt, openBatch, readPairFile, withPool } = await import('../../host/batch');
  await withPool(async (pool) => {
    const { file } = await readPairFile(path, tell);
    warnOfUnreadLines(path, file);
    file.isUnblinded = flags.unblind ?? false;
    const language = await languageOf(path, file.document.blocks[0].fields, flags);
    const batch = await openBatch(file, pool, overridesOf({ ...flags, language }));
    // Figures made without a model or an index that was asked for would be wrong unnoticed.
    if (batch.gate.problems.length > 0) throw new InputError(batch.gate.problems[0].message);
    if (flags.adapt) await withProgress('Learning', (report) => adapt(batch, { report }));
    // On a terminal the results are their own progress.
    if (process.stdout.isTTY) await printReports(path, batch, flags);
    else await withProgress('Analysing', (report) => printReports(path, batch, flags, report));
  });
}

function warnOfUnreadLines(path: string, { document }: PairFile): void {
  const index = document.blocks.findIndex(({ badLines }) => badLines.length > 0);
  if (index >= 0) {
    const line = document.firstLineOf(index) + document.blocks[index].badLines[0] + 1;
    const message = `${path}:${line}: this line is not read; \`rte check\` says why, and lists any others`;
    if (document.blocks.length === 1) throw new InputError(message);
    tell(message);
  }
  if (document.blocks.length === 1) tell(`${path} has no pairs`);
}

function overridesOf({ language, counts, model, ...flags }: Flags): Partial<Setup> {
  return {
    generality: readGeneralityOptions(flags),
    ...(language !== undefined && { language }),
    ...(counts !== undefined && { counts: resolve(counts) }),
    ...(model !== undefined && { model: resolve(model) }),
  };
}

async function printReports(
  path: string,
  { file, gate, models }: Batch,
  { json }: Flags,
  progress?: (done: number, total: number) => void,
): Promise<void> {
  const { emptyReport } = await import('../../features/report');
  const pairs = file.entries.slice(1);
  const shown = models.reports(pairs.filter((entry) => gate.shows(entry)));
  let hidden = 0;
  for (const [i, entry] of pairs.entries()) {
    const next = gate.shows(entry) ? await shown.next() : undefined;
    const report = next && !next.done ? next.value[1] : emptyReport(HIDDEN);
    const name = entry.block.id ?? `number ${i + 1}`;
    if (!next) hidden++;
    else if (json && report.note) tell(`${path}: pair ${name}: ${report.note}`);
    await print(json ? `${JSON.stringify({ id: entry.block.id, ...report })}\n` : inWords(name, entry, report));
    progress?.(i + 1, pairs.length);
  }
  if (hidden > 0) tell(`${path}: ${hidden} of ${pairs.length} pairs are ${HIDDEN}; --unblind shows them`);
}

function inWords(name: string, { text }: Entry, report: Report): string {
  const { entails, probability, differences, unsupported, note } = report;
  const verdict = entails === null || probability === null ? [] : [verdictInWords({ entails, probability })];
  const changes = differences.map(({ t, h, relation, arrow }) => {
    const change = t !== null && h !== null ? `${t} → ${h}` : t !== null ? `drops ${t}` : `adds ${h}`;
    return `  ${arrow ? ARROW_GLYPHS[arrow] : '·'} ${change} (${relation})`;
  });
  const lines = [
    `pair ${name}: ${note ?? [callInWords(report), ...verdict].join(' · ')}`,
    ...(note ? [] : [`  T: ${text.t}`, `  H: ${text.h}`, ...changes]),
    ...(unsupported.length > 0 ? [`  No support in T: ${unsupported.join(', ')}`] : []),
  ];
  return `${lines.map(printable).join('\n')}\n\n`;
}
