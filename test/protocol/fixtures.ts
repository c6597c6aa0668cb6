import { afterAll, beforeAll } from 'vitest';
import { Client, type Options } from './client';

/** One server for the tests of a file, each of which opens documents of its own. */
export function useServer(options?: Options) {
  const server = {
    client: undefined as unknown as Client,
    open: (text: string, uri?: string) => server.client.open(text, uri),
  };
  beforeAll(async () => void (server.client = await Client.start(options)));
  afterAll(() => server.client.stop());
  return server;
}

export const pair = (id: string | null, t: string, h: string, ...fields: string[]) =>
  [...(id === null ? [] : [`pair ${id}`]), `T: ${t}`, `H: ${h}`, ...fields, '', ''].join('\n');

/** Plainly an entailment, with H the more general. */
export const plain = (id: string | null, ...fields: string[]) =>
  pair(id, 'A tall man is eating a red apple in the garden.', 'A man is eating an apple.', ...fields);

const AGENTS = ['heron', 'farmer', 'pilot', 'spaniel', 'nurse', 'sailor', 'goat', 'teacher'];
const THINGS = ['basket', 'ladder', 'violin', 'lantern', 'blanket', 'wagon', 'kettle', 'rope'];

/** Distinct pairs. The even ones are entailments, and the odd ones are not. */
export function sides(n: number): [string, string] {
  const [agent, thing] = [AGENTS[(n >> 1) % 8], THINGS[(n >> 4) % 8]];
  const t = `The young ${agent} carried a heavy ${thing} to room ${n}.`;
  return [t, n % 2 === 0 ? `The ${agent} carried a ${thing}.` : `The ${agent} never sold a piano.`];
}

export function corpus(count: number, fieldsOf: (n: number) => string[] = () => []) {
  return Array.from({ length: count }, (_, n) => pair(`p${n}`, ...sides(n), ...fieldsOf(n))).join('');
}

export const trueLabel = (n: number) => `entails: ${n % 2 === 0 ? 'yes' : 'no'}`;
