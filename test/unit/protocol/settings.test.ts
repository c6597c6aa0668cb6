import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, readEditorSettings } from '../../../server/src/protocol/settings';

test.each([undefined, null, 7, [], { hints: null, doubts: 'no', labelling: { task: 'general', order: 'random' } }])(
  'settings that cannot be read take their defaults: %j',
  (given) => expect(readEditorSettings(given)).toEqual(DEFAULT_SETTINGS),
);

test('a setting that is given leaves its neighbours at their defaults', () => {
  const { hints, generality } = readEditorSettings({ hints: { arrows: false }, generality: { measure: 'gini' } });
  expect(hints).toEqual({ ...DEFAULT_SETTINGS.hints, arrows: false });
  expect(generality).toEqual({ measure: 'gini' });
});
