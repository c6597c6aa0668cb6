import { writeRte } from '../../server/src/format/writer';
import { realPairs } from './real-pairs';

const SIZES = process.env.RTE_SIZES?.split(',').map(Number) ?? [50, 5000, 50_000];
const MAX_LABELLED = 2000;

export interface Sample {
  text: string;
  size: number;
  /** So many pairs at its top keep their labels. */
  labelled: number;
}

/** Measures a file of each size, and prints a row for each name that `measure` gives. */
export async function tabulate(dataFolder: string, measure: (sample: Sample) => Promise<Record<string, string>>) {
  const all = await realPairs(dataFolder, Math.max(...SIZES));
  const columns: Record<string, string>[] = [];
  for (const size of SIZES) {
    const labelled = Math.min(MAX_LABELLED, Math.floor(size * 0.4));
    const pairs = all.slice(0, size).map(({ id, fields }, index) => ({
      id,
      fields: fields.filter(({ name }) => index < labelled || name !== 'entails'),
    }));
    columns.push(await measure({ text: writeRte({ settings: [], pairs }), size, labelled }));
  }
  console.log(`| Pairs | ${SIZES.map((size) => size.toLocaleString('en')).join(' | ')} |`);
  console.log(`| --- |${' --: |'.repeat(SIZES.length)}`);
  for (const name of Object.keys(columns[0]))
    console.log(`| ${name} | ${columns.map((one) => one[name]).join(' | ')} |`);
}

/** In milliseconds. */
export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
