import { parentPort, workerData } from 'node:worker_threads';
import { buildCounts } from '../../language/counts/build-counts';
import { TokenStream } from '../../language/counts/token-stream';
import { InputError } from '../../support/errors';
import type { IndexMessage, IndexRequest } from '../index-text';
import { readDocuments } from '../read-documents';

/** Of the whole time; the rest goes to finding multiword units. */
const READING_SHARE = 0.3;

const post = (message: IndexMessage): void => parentPort?.postMessage(message);
let percent = -1;

function report(share: number): void {
  if (Math.floor(share * 100) > percent) post({ percent: (percent = Math.floor(share * 100)) });
}

async function build({ paths, language, perFile = false }: IndexRequest): Promise<IndexMessage> {
  const corpus = new TokenStream(language);
  await readDocuments(paths, perFile, corpus, (share) => report(share * READING_SHARE));
  return buildCounts(corpus, (share) => report(READING_SHARE + share * (1 - READING_SHARE)));
}

build(workerData as IndexRequest).then(post, (error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  post({ problem: error.message });
});
