import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { IndexSummary } from '../language/counts/build-counts';
import { primaryLanguage } from '../language/words';
import { InputError } from '../support/errors';
import { workerScript } from './thread';
import { assertWritable, writeWhole } from './write-file';

export interface IndexRequest {
  /** Text files, plain or gzipped. */
  paths: string[];
  /** A BCP 47 tag. */
  language: string;
  /** Each file is one document. Otherwise each line is. */
  perFile?: boolean;
  output: string;
  force: boolean;
}

interface BuiltIndex {
  bytes: Uint8Array;
  summary: IndexSummary;
}

export type IndexMessage = { percent: number } | { problem: string } | BuiltIndex;
type Progress = (done: number, total: number) => void;

/**
 * Builds a count index and writes it whole or not at all. The work runs in a thread of its own, which keeps the caller
 * responsive and gives its memory back at the end. Rejects with an InputError, or with the signal's reason.
 */
export async function indexText(
  request: IndexRequest,
  onProgress: Progress,
  signal?: AbortSignal,
): Promise<IndexSummary> {
  const { paths, language, output, force } = request;
  if (primaryLanguage(language) === null) {
    throw new InputError(`"${language}" is not a language tag such as en, de or pt-BR`);
  }
  if (paths.some((path) => resolve(path) === resolve(output))) {
    throw new InputError(`${output} is one of the texts, and the index would replace it`);
  }
  assertWritable(output, force);
  const { bytes, summary } = await buildInWorker(request, onProgress, signal);
  await writeWhole(output, bytes, force);
  return summary;
}

async function buildInWorker(request: IndexRequest, onProgress: Progress, signal?: AbortSignal): Promise<BuiltIndex> {
  signal?.throwIfAborted();
  const worker = new Worker(workerScript('index-text'), { workerData: request });
  try {
    return await new Promise((succeed, fail) => {
      signal?.addEventListener('abort', () => fail(signal.reason as Error), { once: true });
      worker.on('error', fail).on('message', (message: IndexMessage) => {
        if ('percent' in message) onProgress(message.percent, 100);
        else if ('problem' in message) fail(new InputError(message.problem));
        else succeed(message);
      });
    });
  } finally {
    await worker.terminate();
  }
}
