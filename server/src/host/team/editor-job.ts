import { existsSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { OpenQuestion } from '../../exchange/question';
import type { Jobs, TeamParams, TeamResult } from '../../protocol/team';
import { InputError } from '../../support/errors';
import { Inputs } from './inputs';
import { JOBS } from './jobs';
import { writeOutput } from './outcome';

/** Runs a job for the editor. It writes nothing while there is something to ask, and never a file that is open. */
export async function runEditorJob<Name extends keyof Jobs>(params: TeamParams<Name>): Promise<TeamResult> {
  try {
    return await attempt(params);
  } catch (error) {
    if (error instanceof OpenQuestion) return { status: 'question', path: error.path, question: error.question };
    if (error instanceof InputError) return { status: 'failed', message: withoutFolder(error.message, params.job) };
    throw error;
  }
}

/** A notification shows one short line, which a whole path would fill. */
function withoutFolder(message: string, job: Jobs[keyof Jobs]): string {
  const folder = dirname('inputs' in job ? job.inputs[0] : job.input) + sep;
  return message
    .split('\n')
    .map((line) => (line.startsWith(folder) ? line.slice(folder.length) : line))
    .join('\n');
}

async function attempt<Name extends keyof Jobs>({
  name,
  job,
  open,
  replace,
  despiteFindings,
}: TeamParams<Name>): Promise<TeamResult> {
  const inputs = new Inputs(
    new Map(open.flatMap(({ path, text }) => (text === undefined ? [] : [[resolve(path), text]]))),
  );
  const { outputs, summary, report, findings = [] } = await JOBS[name](job, inputs);
  const shown = (messages: string[]): string[] => messages.map((message) => withoutFolder(message, job));
  if (findings.length > 0 && !despiteFindings) return { status: 'findings', findings: shown(findings) };
  const files = outputs.flatMap(({ path, ...output }) =>
    path === undefined ? [] : { ...output, path: resolve(path) },
  );
  const inTheWay = files.filter(({ path, amends }) => !amends && !replace.includes(path) && existsSync(path));
  if (inTheWay.length > 0) return { status: 'exists', paths: inTheWay.map(({ path }) => path) };

  const changes = [];
  for (const { path, content } of files) {
    const isOpen = open.some((file) => resolve(file.path) === path) && existsSync(path);
    if (isOpen && typeof content === 'string') changes.push({ path, text: content });
    else await writeOutput(path, content);
  }
  return {
    status: 'done',
    summary,
    report,
    warnings: shown(inputs.warnings),
    paths: files.map(({ path }) => path),
    changes,
  };
}
