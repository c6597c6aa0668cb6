import type { Accuracy } from '../src/corpus/evaluation';
import { inPercent } from '../src/protocol/wording';

/** In percent, with half the width of the 95% interval. */
export const withInterval = ({ accuracy, interval: [low, high] }: Accuracy): string =>
  `${inPercent(accuracy)} ±${inPercent((high - low) / 2)}`;

export function printTable(title: string, header: string[], rows: string[][]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`### ${title}\n\n${lines.join('\n')}\n`);
}
