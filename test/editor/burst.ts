// Fast labelling, checked in the same way for the text editor and the pair view.
import assert from 'node:assert/strict';
import { seededRandom } from '../../server/src/support/random';
import { eventually } from './eventually';
import type { Workbench } from './workbench';

const ANIMALS = ['cat', 'terrier', 'sparrow', 'horse', 'salmon', 'beetle', 'goat'];
const PLACES = ['garden', 'barn', 'river', 'kitchen', 'forest'];

/** The lines that each key adds under the task `entails, general`. */
const ANSWERS = {
  1: 'entails: yes\ngeneral: H\n',
  2: 'entails: yes\ngeneral: T\n',
  3: 'entails: yes\ngeneral: same\n',
  7: 'entails: no\ngeneral: T\n',
  0: 'entails: no\ngeneral: neither\n',
  u: 'unsure: yes\n',
  s: 'skip: yes\n',
};

function pairText(index: number) {
  const [animal, place] = [ANIMALS[index % ANIMALS.length], PLACES[index % PLACES.length]];
  return `pair p${index + 1}\nT: The ${animal} spent ${index + 2} days in the ${place}.\nH: An animal was in the ${place}.\n`;
}

/** A corpus, a key for each of its pairs, and the corpus as those keys should leave it. */
export function burst(pairs: number) {
  const random = seededRandom(pairs);
  const answers = Object.entries(ANSWERS);
  const chosen = Array.from({ length: pairs }, () => answers[Math.floor(random() * answers.length)]);
  const corpus = (texts: string[]) => ['task: entails, general\n', ...texts].join('\n');
  return {
    before: corpus(chosen.map((_, index) => pairText(index))),
    keys: chosen.map(([key]) => key),
    after: corpus(chosen.map(([, lines], index) => pairText(index) + lines)),
  };
}

/** `focus` readies the surface on which the keys are pressed. */
export async function labelAndUndo(editor: Workbench, name: string, focus: () => Promise<unknown>, pairs = 200) {
  const { before, keys, after } = burst(pairs);
  const savedOnceDone = async (done: number) => {
    await editor.statusBar.getByText(new RegExp(`(^|\\s)${done} / ${pairs}`)).waitFor({ timeout: 120_000 });
    await editor.saveAll();
  };
  await editor.open(name, before);
  await focus();
  await editor.pressAtRate(keys, 10);
  await savedOnceDone(pairs);
  await eventually(() => assert.equal(editor.read(name), after), 10);
  await focus();
  await editor.pressAtRate('z'.repeat(pairs), 20);
  await savedOnceDone(0);
  await eventually(() => assert.equal(editor.read(name), before), 10);
}
