import { expect, it } from 'vitest';
import { choicesFor } from '../../../client/src/labelling/keys';
import { readLabel } from '../../../server/src/format/labels';
import { LABEL_NAMES } from '../../../server/src/protocol/labels';

const tasks = [1, 2, 3, 4, 5, 6, 7].map((bits) => ({ task: LABEL_NAMES.filter((_, i) => bits & (1 << i)) }));

it.each(tasks)('has distinct keys that each answer all of $task', ({ task }) => {
  const choices = choicesFor(task);
  expect(choices.length).toBeGreaterThan(1);
  expect(new Set(choices.map(({ digit }) => digit)).size).toBe(choices.length);
  expect(new Set(choices.map(({ title }) => title)).size).toBe(choices.length);
  for (const { labels } of choices) {
    for (const name of task) {
      const isAsked = name !== 'kind' || labels.entails !== 'no';
      expect(labels[name]).toBe(isAsked ? readLabel(name, labels[name]!) : null);
    }
  }
  expect(choicesFor(task.toReversed())).toEqual(choices);
});

it('puts entailment by generality on 1', () => {
  expect(choicesFor(LABEL_NAMES)[0]).toMatchObject({
    digit: 1,
    labels: { entails: 'yes', general: 'H', kind: 'semantic' },
  });
});
