import { max } from 'd3-array';
import { escapeMarkdown } from '../protocol/wording';

export function markdownTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => escapeMarkdown(String(cell))));
  const widths = header.map((_, i) => Math.max(3, max(cells, (row) => row[i].length) ?? 0));
  const line = (row: string[]): string => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`;
  return [cells[0], widths.map((width) => '-'.repeat(width)), ...cells.slice(1)].map(line).join('\n');
}
