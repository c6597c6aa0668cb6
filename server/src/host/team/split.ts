import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { stemOf } from '../../corpus/gather';
import { split } from '../../corpus/split';
import type { Field } from '../../format/pair';
import { writeRte } from '../../format/writer';
import type { SplitJob } from '../../protocol/team';
import { counted } from '../../protocol/wording';
import type { Inputs } from './inputs';
import type { Outcome, Output } from './outcome';

export async function runSplit(
  { input, output: folder = dirname(input), ...options }: SplitJob,
  inputs: Inputs,
): Promise<Outcome> {
  const { document, isImported } = await inputs.document(input);
  const { text, copies, ...report } = split(document, options);
  const outputs = [...copies].map(([name, { settings, pairs }]): Output => ({
    path: join(folder, `${stemOf(input)}.${report.round}.${name}.rte`),
    content: writeRte(
      { settings: settings.map((field) => rebased(field, dirname(input), folder)), pairs },
      document.eol,
    ),
  }));
  const corpus = isImported ? { path: join(folder, `${stemOf(input)}.rte`) } : { path: input, amends: true };
  if (report.out > 0)
    inputs.warn(`${counted(report.out, 'pair')} of earlier rounds are still out, and were not dealt again.`);
  const hands = [...copies].map(([annotator, { pairs }], i) => ({
    annotator,
    pairs: pairs.length,
    path: outputs[i].path,
  }));
  return {
    outputs: [...outputs, { ...corpus, content: text }],
    summary: `Round ${report.round}: dealt ${counted(report.dealt, 'pair')}, ${report.shared} of them to more than one person (${hands.map(({ annotator, pairs }) => `${annotator} ${pairs}`).join(', ')}).`,
    report: { ...report, copies: hands },
  };
}

/** A path in the settings is relative to its file, so it changes when the file is written elsewhere. */
function rebased(field: Field, from: string, to: string): Field {
  if (!['counts', 'model', 'guidelines'].includes(field.name) || field.value === '' || isAbsolute(field.value))
    return field;
  return { name: field.name, value: relative(to, resolve(from, field.value)).replaceAll(sep, '/') };
}
