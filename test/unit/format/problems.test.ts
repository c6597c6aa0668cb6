import { expect, test } from 'vitest';
import { RteDocument } from '../../../server/src/format/document';
import { problemsOf } from '../../../server/src/format/problems';
import { applyEdits } from './arbitraries';

function problems(text: string) {
  const document = new RteDocument(text);
  return document.blocks.flatMap((_, index) =>
    problemsOf(document, index).map(({ code, range, fixes }) => ({
      at: `${code}@${document.placeRange(index, range).start.line}`,
      fixed: fixes.map(({ edits }) => applyEdits(text, document.placeEdits(index, edits))),
    })),
  );
}

const PAIR = 'T: a\nH: b\n';

test.each([
  [`${PAIR}entails:\ntask: IE\nlanguage: x\ngenre: news\nlength: 3\nvotes:= [1]\ndate: 1\n"entials": 1`, []],
  [`pair 1\n${PAIR}pair 1\n${PAIR}`, ['repeated-id@0', 'repeated-id@3']],
  [`${PAIR}entails: no\nENTAILS: no`, ['repeated-field@2', 'repeated-field@3']],
  ['pair 1\nT:', ['empty-side@1', 'missing-side@0']],
  [`${PAIR}entails: 1`, ['bad-label@2']],
  [`${PAIR}confirmed: yes`, ['bad-value@2']],
  [`${PAIR}<<<<<<< ours\nkind: semantic\n=======\n>>>>>>> theirs`, [2, 4, 5].map((line) => `merge-conflict@${line}`)],
  [
    `language: Germn\nentails: yes\n${PAIR}suggestions: never`,
    ['bad-value@0', 'misplaced-field@1', 'misplaced-field@4'],
  ],
  [`${PAIR}\nentails: no\n${PAIR}`, ['stray-field@3']],
])('%j has the problems %j', (text, expected) => {
  expect(problems(text).map(({ at }) => at)).toEqual(expected);
});

test.each([
  ['entials: yes', 'misspelt-field', 'entails: yes'],
  ['knid@bo: semantic', 'misspelt-field', 'kind@bo: semantic'],
  ['entails@Mary Ann: no', 'misspelt-field', 'entails@mary-ann: no'],
  ['Label: no', 'misspelt-field', 'entails: no'],
  ['  entails: yes', 'indented-field', 'entails: yes'],
  ['entails = yes', 'bad-line', 'entails: yes'],
  ['entails - yes', 'bad-line', 'entails: yes'],
  ['entails. yes', 'bad-line', 'entails: yes'],
  ['runs on', 'bad-line', '  runs on'],
  ['entails: netural', 'bad-label', 'entails: neutral'],
  ['note:= see above', 'bad-json', 'note: see above'],
])('%j is a %s, with the fix %j', (line, code, mended) => {
  const [problem, ...others] = problems(PAIR + line);
  expect([problem.at, problem.fixed[0], others]).toEqual([`${code}@2`, PAIR + mended, []]);
  for (const fixed of problem.fixed) expect(problems(fixed)).toEqual([]);
});

test('mends a header without its blank', () => {
  expect(problems(`Pair4\n${PAIR}`)[0].fixed[0]).toBe(`pair 4\n${PAIR}`);
});
