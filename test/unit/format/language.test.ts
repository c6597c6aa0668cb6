import { expect, test } from 'vitest';
import { readLanguage } from '../../../server/src/format/language';

test.each([
  ['pt_br', 'pt-BR'],
  ['English', 'en'],
  ['german', 'de'],
  ['Deutsch', 'de'],
  ['Français'.normalize('NFD'), 'fr'],
  ['中文', 'zh'],
  ['Hebrew', 'he'],
  ['Germn', undefined],
  ['constructor', undefined],
])('%j is the language %j', (text, tag) => {
  expect(readLanguage(text)).toBe(tag);
});
