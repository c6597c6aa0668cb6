// A generated corpus in which every card of the corpus view has something to show.
import { seededRandom, shuffled } from '../server/src/support/random';

const SUBJECTS = [
  ['terrier', 'dog'],
  ['sparrow', 'bird'],
  ['violinist', 'musician'],
  ['surgeon', 'doctor'],
  ['salmon', 'fish'],
  ['pilot', 'person'],
];
const ACTS = ['crossed', 'reached', 'left', 'visited', 'avoided', 'circled', 'found'];
const PLACES = ['harbour', 'meadow', 'village', 'bridge', 'orchard', 'market', 'island', 'valley'];

function shapes(narrow: string, broad: string, act: string) {
  const pair = (t: string, h: string, entails: string, general: string, kind = '') => ({
    t,
    h,
    entails,
    general,
    kind,
  });
  return [
    pair(`A ${narrow} ${act}.`, `A ${broad} ${act}.`, 'yes', 'H', 'semantic'),
    pair(`A tired ${narrow} ${act} at dawn.`, `A ${narrow} ${act}.`, 'yes', 'H', 'syntactic'),
    pair(`Every ${broad} ${act}.`, `Every ${narrow} ${act}.`, 'yes', 'T', 'semantic'),
    pair(`A ${broad} ${act}.`, `A young ${narrow} ${act}.`, 'no', 'T'),
    pair(`A ${narrow} ${act}.`, `A ${narrow} never ${act}.`, 'no', 'neither'),
    pair(`A boy dreamt that a ${narrow} ${act}.`, `A ${narrow} ${act}.`, 'no', 'neither'),
  ];
}

/** The pairs are distinct. Of every ten pairs, seven have gold labels and three votes, and three are waiting. */
export function teamCorpus(pairs: number) {
  const random = seededRandom(7);
  const all = SUBJECTS.flatMap(([narrow, broad]) =>
    ACTS.flatMap((act) => PLACES.flatMap((place) => shapes(narrow, broad, `${act} the ${place}`))),
  );
  const chosen = shuffled(all, random).slice(0, pairs);
  return chosen
    .map(({ t, h, entails, general, kind }, i) => {
      const vote = (name: string) => `entails@${name}: ${random() < 0.95 === (entails === 'yes') ? 'yes' : 'no'}`;
      const labels = [
        `entails: ${entails}`,
        `general: ${general}`,
        kind && `kind: ${kind}`,
        ...['a', 'b', 'c'].map(vote),
      ];
      return [`pair g${i + 1}`, `T: ${t}`, `H: ${h}`, ...(i % 10 < 7 ? labels.filter(Boolean) : []), ''].join('\n');
    })
    .join('\n');
}
