import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analysePair } from '../../../server/src/alignment/analyse';
import { loadResources } from '../../../server/src/host/resources';
import { scratch } from '../../cli';
import { encodedCounts } from '../../counts';

const german = encodedCounts(['ein Hund', 'eine Katze'], 'de');
const present = ({ resources }) => ['parser', 'lexicon', 'counts'].filter((name) => resources[name]);

test('any English gets the shipped files, read once', () => {
  const british = loadResources({ language: 'en-GB' });
  expect([present(british), british.problems]).toEqual([['parser', 'lexicon', 'counts'], []]);
  expect(british.resources.lexicon).toBe(loadResources().resources.lexicon);
});

test('another language gets its own counts and nothing English', () => {
  const counts = join(scratch({ 'de.bin': german }), 'de.bin');
  expect(present(loadResources({ language: 'de' }))).toEqual([]);
  expect(present(loadResources({ language: 'de-AT', counts }))).toEqual(['counts']);
  const french = loadResources({ language: 'fr', counts });
  expect([present(french), french.problems]).toEqual([
    [],
    [expect.stringContaining('de.bin holds counts for the language de')],
  ]);
});

test('a tag that is no language is named, and gets nothing English', () => {
  const loaded = loadResources({ language: 'not a tag' });
  expect([present(loaded), loaded.problems]).toEqual([[], [expect.stringContaining('"not a tag"')]]);
});

test.each(['cut.bin', 'missing.bin'])('%s is named, and analysis goes on without it', (file) => {
  const { resources, problems } = loadResources({ counts: join(scratch({ 'cut.bin': german.subarray(0, 40) }), file) });
  expect(problems).toEqual([expect.stringContaining(file)]);
  expect(analysePair({ t: 'A poodle barks.', h: 'A dog barks.' }, resources)).toMatchObject({
    general: 'H',
    aiss: null,
  });
});

test('an index that was built anew is read anew', () => {
  const counts = join(scratch({ 'de.bin': german }), 'de.bin');
  expect(loadResources({ language: 'de', counts }).resources.counts.documents).toBe(2);
  writeFileSync(counts, encodedCounts(['eins', 'zwei', 'drei vier fünf sechs'], 'de'));
  expect(loadResources({ language: 'de', counts }).resources.counts.documents).toBe(3);
});
