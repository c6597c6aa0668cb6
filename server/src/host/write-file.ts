import { existsSync } from 'node:fs';
import { InputError } from '../support/errors';
import { fileError } from './file-error';

/** Call it before long work too, so that the refusal comes at once. */
export function assertWritable(path: string, force: boolean): void {
  if (!force && existsSync(path)) throw new InputError(`${path} exists already; --force replaces it`);
}

/** Writes all of the file or none of it. */
export async function writeWhole(path: string, content: string | Uint8Array, force: boolean): Promise<void> {
  assertWritable(path, force);
  // Loading it traps Ctrl+C, which long synchronous work before the write could then not answer.
  const { writeFile } = await import('atomically');
  try {
    await writeFile(path, content);
  } catch (error) {
    throw fileError(path, error);
  }
}
