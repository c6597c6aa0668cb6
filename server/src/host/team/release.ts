import { dirname, join } from 'node:path';
import { stemOf } from '../../corpus/gather';
import { PART_NAMES, release } from '../../corpus/release/release';
import { corpusToSheet } from '../../exchange/corpus-to-sheet';
import { FORMATS } from '../../exchange/formats';
import { EXTENSIONS, type ReleaseJob } from '../../protocol/team';
import { counted } from '../../protocol/wording';
import type { Inputs } from './inputs';
import type { Outcome, Output } from './outcome';

export async function runRelease(
  { input, output: folder = join(dirname(input), `${stemOf(input)}-release`), to = 'jsonl', ...options }: ReleaseJob,
  inputs: Inputs,
): Promise<Outcome> {
  const corpus = await inputs.corpus(input, 'by-id');
  const result = release(corpus, options);
  const { datasetCard } = await import('../../corpus/release/card');
  // One sheet for all, so that the parts have the same columns and spellings.
  const sheet = corpusToSheet({ settings: [], pairs: result.parts.flat() }, FORMATS[to], 'own');
  const outputs: Output[] = [];
  for (const [i, { length }] of result.parts.entries()) {
    const content = await FORMATS[to].write({ ...sheet, rows: sheet.rows.splice(0, length) });
    outputs.push({ path: join(folder, `${PART_NAMES[i]}.${EXTENSIONS[to]}`), content });
    const share = result.shares[i] / result.shares.reduce((a, b) => a + b);
    if (length < (share * result.parts.flat().length) / 2)
      inputs.warn(
        `"${PART_NAMES[i]}" gets ${counted(length, 'pair')}: the corpus is small, or most of its pairs are linked by shared sentences.`,
      );
  }
  outputs.push({ path: join(folder, 'README.md'), content: datasetCard(stemOf(input), corpus.settings, result) });
  const sizes = result.parts.map(({ length }, i): [string, number] => [PART_NAMES[i], length]);
  const { disputed, setAside, unlabelled } = result.withheld;
  return {
    outputs,
    summary: `Released ${sizes.map(([name, size]) => `${size} ${name}`).join(', ')} pairs. Withheld ${disputed} disputed, ${setAside} set aside, ${unlabelled} unlabelled.`,
    report: { ...Object.fromEntries(sizes), withheld: result.withheld },
  };
}
