import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stopWords } from '../../../server/src/language/stop-words';
import { primaryLanguage, segmentText } from '../../../server/src/language/words';

const lemmas = (text: string, language = 'en') => segmentText(text, language).tokens.map(({ lemma }) => lemma);

describe('segmentText', () => {
  test.each([
    ['en', 'The U.S. doesn’t pay 1,500.25', "the u.s. does n't pay 1,500.25"],
    ['en', "Ann's well-fed cat", "ann ' s well - fed cat"],
    ['fr', 'L’été', "l ' été"],
    ['de', 'Mu\u0308h\u00adle \ufb01ndet', 'mühle findet'],
    ['tr', 'IRMAK İzmir', 'ırmak izmir'],
    ['hi', 'बिल्ली दूध पीती है।', 'बिल्ली दूध पीती है ।'],
    ['he', '\u200fחתול שחור\u200f', 'חתול שחור'],
    ['zh', '我们喜欢苹果。', '我们 喜欢 苹果 。'],
    ['ja', '猫が魚を食べる', '猫 が 魚 を 食べる'],
    ['th', 'แมวกินปลา', 'แมว กิน ปลา'],
  ])('%s: %s', (language, text, expected) => {
    expect(lemmas(text, language)).toEqual(expected.split(' '));
  });

  test('an emoji sequence is one token', () => {
    expect(segmentText('a 👩‍👩‍👧👍🏽🇫🇮 b', 'en').tokens.map(({ word }) => word)).toEqual(['a', '👩‍👩‍👧', '👍🏽', '🇫🇮', 'b']);
  });

  test('a long unspaced run is cut only between words', () => {
    expect(lemmas('我们喜欢苹果吗'.repeat(500), 'zh')).toEqual(Array(500).fill(['我们', '喜欢', '苹果', '吗']).flat());
  });

  test('tokens are ordered slices that lose no letter', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom("n't", 'U.S.', '猫', 'ก', '1.5'),
    );
    const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join('');
        const { tokens } = segmentText(text, 'en');
        tokens.forEach(({ start, end, word }, i) => {
          expect(text.slice(start, end)).toBe(word);
          expect(start).toBeGreaterThanOrEqual(tokens[i - 1]?.end ?? 0);
        });
        expect(letters(tokens.map(({ word }) => word).join(''))).toBe(letters(text));
      }),
    );
  });
});

test.each([
  ['de-AT', 'de'],
  ['DEU', 'de'],
  ['pt_BR', 'pt'],
  ['two words', null],
  ['German', null],
  ['', null],
])('the language of "%s" is %s', (tag, language) => expect(primaryLanguage(tag)).toBe(language));

describe('stopWords', () => {
  test.each([
    ['en-GB', 'the of is', "no not n't never without all some every each only few if or"],
    ['de-AT', 'der und für', 'nicht kein keine nie niemand ohne alle jeder einige nur zwei mensch'],
    ['fr', 'le de', 'ne pas sans'],
    ['es', 'el de', 'no sin'],
    ['it', 'il di', 'non tutti'],
    ['no', 'og', 'ikke alle'],
    ['ru', 'и на', 'не нет без все'],
    ['zh-Hant', '的', '不 都 每'],
    ['ja', 'の', 'ない'],
    ['th', 'และ', 'ไม่ ทุก'],
  ])('%s drops "%s" and keeps "%s"', (tag, dropped, kept) => {
    const stop = stopWords(tag);
    expect(dropped.split(' ').filter((word) => !stop.has(word))).toEqual([]);
    expect(kept.split(' ').filter((word) => stop.has(word))).toEqual([]);
  });

  test.each(['tlh', 'constructor', '?'])('%s has none', (tag) => expect(stopWords(tag).size).toBe(0));
});
