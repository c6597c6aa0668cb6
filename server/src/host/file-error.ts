import { getSystemErrorMap } from 'node:util';
import { InputError, messageOf } from '../support/errors';

/** "a.rte: no such file or directory", in place of Node's code and system call. */
export function fileError(path: string, error: unknown): InputError {
  const { errno = 0, syscall } = error as NodeJS.ErrnoException;
  const cause = syscall === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return new InputError(`${path}: ${cause ?? messageOf(error)}`);
}
