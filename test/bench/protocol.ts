// Each feature of the language server, from a request's sending to its answer.
import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { median, quantile } from 'd3-array';
import { Client, lines, type File } from '../protocol/client';
import { tabulate, timed, type Sample } from './sizes';

const SCREEN_LINES = 50;
/** Bursts of typing, with pauses long enough for the background to start up. */
const GAPS_MS = [40, 40, 40, 40, 40, 40, 210, 40, 40, 260];
const TYPED = ' and the old harbour was closed for repairs last winter';
const EDITS = 10_000;
const QUEUE = { order: 'file' };

const screenAt = (line: number) => lines(line, line + SCREEN_LINES);
const spread = (times: number[]) => `${median(times)!.toFixed(0)} / ${quantile(times, 0.95)!.toFixed(0)}`;

async function repeat(count: number, measure: (round: number) => Promise<number>) {
  const times: number[] = [];
  while (times.length < count) times.push(await measure(times.length));
  return times;
}

const locate = async (file: File, number: number) => (await file.ask('rte/search', { query: String(number) }))[0];

async function start({ text }: Sample) {
  let file!: File;
  const ms = await timed(async () => {
    file = (await Client.start()).open(text);
    await file.hints(screenAt(0));
  });
  return { file, ms };
}

async function showPair(file: File, number: number) {
  const { line } = (await locate(file, number)).range.start;
  file.client.notify('rte/visible', { uri: file.uri, ranges: [screenAt(line)] });
  return { line, ms: await timed(() => file.hints(screenAt(line))) };
}

/** Types into T, the longer side, of two pairs. Each key makes a text that no cache has seen. */
async function typing(file: File, first: number) {
  const times: number[] = [];
  for (const number of [first, first + 1]) {
    const { line } = await showPair(file, number);
    for (const [i, newText] of [...TYPED].entries()) {
      const end = { line: line + 1, character: 1e6 };
      times.push(await timed(() => (file.send([{ range: { start: end, end }, newText }]), file.hints(screenAt(line)))));
      await setTimeout(GAPS_MS[i % GAPS_MS.length]);
    }
  }
  return times;
}

async function labelling(file: File, first: number) {
  const { line } = await showPair(file, first);
  let { ref } = await locate(file, first);
  const answers: number[] = [];
  const verdicts = await repeat(10, async (round) => {
    await setTimeout(700);
    const started = performance.now();
    const refreshed = new Promise<void>((done) => (file.client.onHintRefresh = done));
    const fields = { entails: round % 2 ? 'yes' : 'no' };
    const { edits, next } = await file.ask('rte/label', { pair: ref, fields, queue: QUEUE });
    answers.push(performance.now() - started);
    file.send(edits);
    ref = next.ref;
    await refreshed;
    await file.hints(screenAt(line));
    return performance.now() - started;
  });
  return { answers, verdicts };
}

async function requests(file: File, number: number) {
  const { line } = await showPair(file, number);
  const word = (round: number) => ({ position: { line: line + 2, character: 8 + 3 * round } });
  const asks: Record<string, (round: number) => unknown> = {
    'Hover on a word': (round) => file.ask('textDocument/hover', word(round)),
    'Hover on a verdict': (round) => file.hover({ line: line + 4 * round, character: 0 }),
    'Partner highlight': (round) => file.ask('textDocument/documentHighlight', word(round)),
    'Completion in H': (round) => file.ask('textDocument/completion', word(round)),
    'Quick fixes': (round) => file.actions({ line: line + round, character: 0 }),
    Progress: () => file.ask('rte/progress', { queue: QUEUE }),
    'Go to pair, no match': () => file.ask('rte/search', { query: 'zyzzyva' }),
    Outline: () => file.ask('textDocument/documentSymbol'),
    Folding: () => file.ask('textDocument/foldingRange'),
    Formatting: () => file.ask('textDocument/formatting', { options: {} }),
  };
  const rows: Record<string, string> = {};
  for (const [name, ask] of Object.entries(asks)) {
    rows[`${name}, ms`] = median(await repeat(5, (round) => timed(() => ask(round))))!.toFixed(0);
  }
  return rows;
}

/** Resident memory of the server and its worker: before, halfway through and after edits all over the file. */
async function memory(file: File, { size }: Sample) {
  const megabytes = () =>
    (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(file.client.process.pid)])) / 1024).toFixed(0);
  const readings = [megabytes()];
  for (let place = 1; place <= EDITS / 50; place++) {
    const { line } = (await locate(file, 1 + ((place * 7919) % size))).range.start;
    const end = { line: line + 2, character: 1e6 };
    for (let i = 0; i < 50; i++) {
      const start = i % 10 === 9 ? { ...end, character: 30 } : end;
      file.send([{ range: { start, end }, newText: TYPED[(place + i) % TYPED.length] }]);
      if (i % 25 === 24) await file.hints(lines(line));
    }
    if (place % (EDITS / 100) === 0) readings.push(megabytes());
  }
  return readings.join(' → ');
}

async function measure(sample: Sample) {
  const starts = await repeat(3, async () => {
    const { file, ms } = await start(sample);
    file.client.stop();
    return ms;
  });
  const { file } = await start(sample);
  const opened = performance.now();
  const { labelled } = sample;
  try {
    const busy = await typing(file, labelled + 20);
    await file.ask('rte/settled');
    const settled = (performance.now() - opened) / 1000;
    const idle = await typing(file, labelled + 22);
    const scrolls = await repeat(
      5,
      async (round) => (await showPair(file, Math.ceil((sample.size * round + 1) / 100))).ms,
    );
    const { answers, verdicts } = await labelling(file, labelled + 1);
    await file.ask('rte/settled');
    return {
      'Pairs labelled': labelled.toLocaleString('en'),
      'Start to first hints, s': (median(starts)! / 1000).toFixed(2),
      'Start to all labels learned and checked, while typing, s': settled.toFixed(0),
      'Keystroke to fresh hints, ms (median / 95th percentile)': spread(idle),
      'The same, while the labels are being learned': spread(busy),
      'Label key to its edit and the next pair, ms (median / 95th)': spread(answers),
      'Label to refreshed verdicts on a screen, ms (median / 95th)': spread(verdicts),
      'Hints for a new screen, ms': median(scrolls)!.toFixed(0),
      ...(await requests(file, labelled + 15)),
      'Memory over 10,000 edits, MB': await memory(file, sample),
    };
  } finally {
    file.client.stop();
  }
}

export async function benchProtocol(dataFolder: string): Promise<void> {
  await tabulate(dataFolder, measure);
}
