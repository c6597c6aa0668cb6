import { expect, test } from 'vitest';
import { confirming, isConfirmed } from '../../../server/src/format/confirmed';
import { labelOf, readLabel, trainingLabel, votesOn } from '../../../server/src/format/labels';
import { readRte } from '../../../server/src/format/reader';
import { readSettings } from '../../../server/src/format/settings';

const pair = (fields: string) => readRte(`T: a\nH: b\n${fields}`).pairs[0];
const settings = (text: string) => readSettings(readRte(text).settings);
const machines = new Set(['bot']);

test('labels are read in their usual spellings, but never from a digit', () => {
  expect(['TRUE', 'Not Entailment', 'n', '1'].map((text) => readLabel('entails', text))).toEqual([
    'yes',
    'no',
    'no',
    undefined,
  ]);
  expect(readLabel('kind', 'Syntactic;semantic')).toBe('semantic, syntactic');
});

test.each([
  ['entails: no\nentails@ana: yes', 'no'],
  ['entails@ana: yes\nentails@Bo: y\nentails@bot: no', 'yes'],
  ['entails@ana: neutral\nentails@bo: no', 'no'],
  ['entails@ana: neutral\nentails@bo: contradiction', undefined],
  ['entails@ana: yes\nentails@bo: no', undefined],
  ['entails: yes\nentails: yes', undefined],
  ['"entails": yes', undefined],
])('the label of %j is %s', (fields, expected) => {
  expect(labelOf(pair(fields), 'entails', machines)).toBe(expected);
});

test('first votes stand in for revised ones on request', () => {
  const voted = pair('entails@ana: yes\nfirst-entails@ana: no\nentails@bo: yes');
  expect([...votesOn(voted, 'entails').values()]).toEqual(['yes', 'yes']);
  expect([...votesOn(voted, 'entails', { first: true }).values()]).toEqual(['no', 'yes']);
});

test('a pair that is set aside does not train', () => {
  const labels = ['unsure: odd', 'skip: yes', 'skip: no'].map((flag) =>
    trainingLabel(pair(`entails: neutral\n${flag}`), machines),
  );
  expect(labels).toEqual([undefined, undefined, false]);
});

test('a confirmation holds only while the label keeps its value', () => {
  const checked = pair('entails: yes\ngeneral: H\nconfirmed: Entails = no, general=h');
  expect([isConfirmed(checked, 'entails'), isConfirmed(checked, 'general')]).toEqual([false, true]);
  expect(confirming(checked, 'kind', 'semantic, syntactic')).toBe('entails=no general=H kind=semantic,syntactic');
});

test.each([
  ['', 'always'],
  ['suggestions@ana: never', 'always'],
  ['Suggestions: After label', 'after-label'],
  ['suggestions: off', 'never'],
  ['sugestions: never', 'never'],
  ['suggestions: always\nsuggestions: never', 'never'],
])('under %j suggestions show %s', (text, mode) => {
  expect(settings(text).suggestions).toBe(mode);
});

test('an unreadable language is not taken for English', () => {
  expect(['', 'language: DE_at', 'language: Germn'].map((text) => settings(text).language)).toEqual([
    'en',
    'de-AT',
    'und',
  ]);
});
