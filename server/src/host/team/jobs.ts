// The six jobs, as the command and the editor both run them.
import type { Jobs } from '../../protocol/team';
import { runAgree } from './agree';
import { runExport } from './export';
import { runImport } from './import';
import { runMerge } from './merge';
import { runRelease } from './release';
import { runSplit } from './split';
import type { Inputs } from './inputs';
import type { Outcome } from './outcome';

export const JOBS: { [Name in keyof Jobs]: (job: Jobs[Name], inputs: Inputs) => Promise<Outcome> } = {
  agree: runAgree,
  export: runExport,
  import: runImport,
  merge: runMerge,
  release: runRelease,
  split: runSplit,
};
