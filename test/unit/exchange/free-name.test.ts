import { expect, test } from 'vitest';
import { freeName } from '../../../server/src/exchange/table';

test('a repeated name is numbered in order, with few look-ups', () => {
  const names = new Set<string>();
  let lookUps = 0;
  const taken = { has: (name: string) => ++lookUps > 0 && names.has(name) };
  for (let i = 0; i < 1000; i++) names.add(freeName('a', taken));
  expect([...names]).toEqual(Array.from({ length: 1000 }, (_, i) => (i === 0 ? 'a' : `a (${i + 1})`)));
  expect(lookUps).toBeLessThan(25_000);
});
