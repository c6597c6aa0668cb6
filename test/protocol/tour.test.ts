import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useServer } from './fixtures';

const server = useServer();

test('the tour shows one doubt, on its wrong label, and one dispute', async () => {
  const text = readFileSync('examples/tour.rte', 'utf8');
  const lines = text.split(/\r?\n/);
  const headerAbove = (line: number) => lines.slice(0, line + 1).findLast((each) => each.startsWith('pair '));
  const diagnostics = await server.open(text).diagnostics();
  expect(diagnostics.map(({ code, range }) => `${headerAbove(range.start.line)}: ${code}`).sort()).toEqual([
    'pair dispute: disputed-label',
    'pair wrong-label: doubted-entails',
  ]);
});
