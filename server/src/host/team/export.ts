import { filtered } from '../../corpus/filter';
import { gather } from '../../corpus/gather';
import { corpusToSheet } from '../../exchange/corpus-to-sheet';
import { FORMATS } from '../../exchange/formats';
import { readSettings } from '../../format/settings';
import type { ExportJob } from '../../protocol/team';
import { counted } from '../../protocol/wording';
import type { Inputs } from './inputs';
import type { Outcome } from './outcome';

export async function runExport({ input, to, output, where, names }: ExportJob, inputs: Inputs): Promise<Outcome> {
  const parts = await inputs.parts(input);
  const { settings, pairs: all } = parts.length === 1 ? parts[0] : gather(parts, { inputs: [input] }, inputs.warn);
  const { machines } = readSettings(settings);
  if (machines.size > 0 && to !== 'rte-xml') {
    inputs.warn(`${to} cannot say who is a machine. Import it with --machines ${[...machines].join()}.`);
  }
  const pairs = filtered(all, machines, where);
  const content = await FORMATS[to].write(corpusToSheet({ settings, pairs }, FORMATS[to], names));
  return {
    outputs: [{ path: output, content }],
    summary: `Exported ${counted(pairs.length, 'pair')}.`,
    report: { pairs: pairs.length },
  };
}
