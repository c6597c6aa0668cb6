import { Command } from 'commander';
import { finish } from '../../entailment/steps';
import type { Finding } from '../../features/diagnostics';
import type { PairFile } from '../../features/pair-file';
import type { Pool } from '../../host/pool';
import { DEFAULT_SETTINGS } from '../../protocol/settings';
import { InputError } from '../../support/errors';
import { EXIT_BAD_INPUT, EXIT_FINDINGS, print, printable, tell, withProgress } from '../output';

interface Flags {
  json?: boolean;
  doubts: boolean;
}

export const checkCommand = new Command('check')
  .description("report all the editor's diagnostics, doubts too; exit with 1 if there is an error")
  .argument('<files...>', 'pairs in any importable format')
  .option('--json', 'print one JSON object a line')
  .option('--no-doubts', 'do not judge the labels, which is much faster')
  .action(check);

async function check(paths: string[], flags: Flags): Promise<void> {
  const { withPool } = await import('../../host/batch');
  let worst = 0;
  await withPool(async (pool) => {
    for (const path of paths) {
      try {
        if (await checkFile(path, pool, flags)) worst = Math.max(worst, EXIT_FINDINGS);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        tell(`rte: ${error.message}`);
        worst = EXIT_BAD_INPUT;
      }
    }
  });
  process.exitCode = worst;
}

/** True if the file has an error. */
async function checkFile(path: string, pool: Pool, { json, doubts }: Flags): Promise<boolean> {
  const { adapt, openBatch, readPairFile } = await import('../../host/batch');
  const { judgeFile } = await import('../../host/study');
  const { findProblems } = await import('../../features/diagnostics');

  const { file, isImported } = await readPairFile(path, tell);
  file.editorSettings = { ...DEFAULT_SETTINGS, doubts, learning: doubts };
  const batch = await openBatch(file, pool);
  await withProgress('Learning', (report) => adapt(batch, { report }));
  await withProgress('Judging', (report) => judgeFile(batch, batch.models, { report }));
  const rows = finish(findProblems(batch)).map((finding) => ({ file: path, ...rowOf(file, finding, !isImported) }));
  batch.models.close();

  rows.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const row of rows) {
    const place = row.line === null ? ` pair ${row.id ?? `number ${row.number}`}` : `${row.line}:${row.column}`;
    const inWords = `${path}:${place}: ${row.severity}: ${row.message} [${row.code}]`;
    await print(`${json ? JSON.stringify(row) : printable(inWords)}\n`);
  }
  return rows.some(({ severity }) => severity === 'error');
}

interface Row extends Pick<Finding['problem'], 'severity' | 'code' | 'message'> {
  /** From 1. Null for another format, whose lines are not ours. */
  line: number | null;
  column: number | null;
  id: string | null;
  /** Of the pair, from 1; 0 for the settings. */
  number: number;
}

function rowOf({ document }: PairFile, { index, problem }: Finding, hasLines: boolean): Row {
  const { severity, code, message, range } = problem;
  const { line, character } = document.placeRange(index, range).start;
  const place = hasLines ? { line: line + 1, column: character + 1 } : { line: null, column: null };
  return { ...place, id: document.blocks[index].id, number: index, severity, code, message };
}
