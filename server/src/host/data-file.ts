import { readFileSync, statSync } from 'node:fs';
import { InputError } from '../support/errors';
import { fileError } from './file-error';

/** Loads a model or an index. Whatever is wrong with it becomes an InputError that names the file. */
export function loadDataFile<T>(path: string, decode: (bytes: Uint8Array) => T): T {
  try {
    // A corpus may name any path, and reading a device or a pipe would never end.
    if (!statSync(path).isFile()) throw new InputError('is not a file');
    return decode(readFileSync(path));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path} ${error.message}`) : fileError(path, error);
  }
}
