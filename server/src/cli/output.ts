import { once } from 'node:events';
import { Presets, SingleBar } from 'cli-progress';

export const EXIT_FINDINGS = 1;
export const EXIT_BAD_INPUT = 2;

/** Writes to stdout, and waits for a slow reader. */
export async function print(content: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(content)) await once(process.stdout, 'drain');
}

/** The user's text on one line of a terminal, where a control character would be a command. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');

export function tell(message: string): void {
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}

/** Runs `work` under a bar on stderr, which shows only on a terminal. */
export async function withProgress<T>(
  title: string,
  work: (report: (done: number, total: number) => void) => T | Promise<T>,
): Promise<T> {
  const bar = new SingleBar({ format: `${title} {bar} {percentage}%`, clearOnComplete: true }, Presets.shades_classic);
  bar.start(1, 0);
  try {
    return await work((done, total) => bar.update(total > 0 ? done / total : 0));
  } finally {
    bar.stop();
  }
}
