import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fileError } from '../file-error';
import { writeWhole } from '../write-file';

export interface Output {
  /** Without one, the command prints the content. */
  path?: string;
  content: string | Uint8Array;
  /** It is the job's own input with lines added, so nobody need be asked. */
  amends?: boolean;
}

/** What a job would write and say. Nothing is written yet, so that the command and the editor can each ask first. */
export interface Outcome {
  outputs: Output[];
  summary: string;
  /** For `--json`. */
  report: object;
  /** What a person should look at. */
  findings?: string[];
}

export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw fileError(dirname(path), error);
  });
  await writeWhole(path, path.endsWith('.gz') ? gzipSync(content) : content, true);
}
