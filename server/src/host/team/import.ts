import { gather } from '../../corpus/gather';
import { OpenQuestion } from '../../exchange/question';
import type { Part } from '../../exchange/read-source';
import { writeRte } from '../../format/writer';
import type { ImportJob } from '../../protocol/team';
import { counted } from '../../protocol/wording';
import { InputError } from '../../support/errors';
import type { Inputs } from './inputs';
import type { Outcome } from './outcome';

export async function runImport(job: ImportJob, inputs: Inputs): Promise<Outcome> {
  const parts: Part[] = [];
  for (const path of job.inputs) {
    const read = await inputs.parts(path, { ...job, ...new Map(job.answers).get(path) }).catch((error: unknown) => {
      if (error instanceof OpenQuestion) error.path = path;
      throw error;
    });
    parts.push(...read);
  }
  const empty = parts.filter(({ pairs }) => pairs.length === 0).map(({ name }) => `${name}: holds no pairs`);
  if (empty.length === parts.length) throw new InputError(empty.join('\n') || `${job.inputs[0]}: holds no pairs`);
  empty.forEach(inputs.warn);
  const corpus = gather(parts, job, inputs.warn);
  const { length: pairs } = corpus.pairs;
  return {
    outputs: [{ path: job.output, content: writeRte(corpus) }],
    summary: `Imported ${counted(pairs, 'pair')}.`,
    report: { pairs },
  };
}
