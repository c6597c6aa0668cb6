import { analysePair } from '../../../server/src/alignment/analyse';
import { DEFAULT_OPTIONS, PUBLISHED_ANCHORING } from '../../../server/src/alignment/options';
import { toExample } from '../../../server/src/entailment/example';
import { PUBLISHED_KERNEL } from '../../../server/src/entailment/kernel-choice';
import { loadResources } from '../../../server/src/host/resources';

export const PUBLISHED = { language: 'en', anchoring: PUBLISHED_ANCHORING, kernel: PUBLISHED_KERNEL };

export const analysisOf = ([t, h], { anchoring } = PUBLISHED) =>
  analysePair({ t, h }, loadResources().resources, { ...DEFAULT_OPTIONS, anchoring });
export const exampleOf = (pair, setup = PUBLISHED) => toExample(analysisOf(pair, setup), setup.kernel);
export const labelledOf = (pairs, setup = PUBLISHED) =>
  pairs.map(([t, h, entails]) => ({ example: exampleOf([t, h], setup), entails }));

/** An added noun narrows the subject, which "all" allows, or the object, which it does not. Both overlap alike. */
export const NARROWING = [
  ['old', 'stone', 'bridges', 'need', 'roof', 'repairs'],
  ['young', 'farm', 'dogs', 'chase', 'toy', 'cars'],
  ['large', 'city', 'hotels', 'serve', 'fruit', 'drinks'],
  ['small', 'village', 'schools', 'hire', 'music', 'teachers'],
  ['modern', 'cargo', 'ships', 'carry', 'steel', 'containers'],
  ['good', 'tennis', 'players', 'wear', 'leather', 'shoes'],
].flatMap(([adjective, first, subject, verb, second, object]) => {
  const t = `All ${adjective} ${subject} ${verb} ${object}.`;
  return [
    [t, `All ${adjective} ${first} ${subject} ${verb} ${object}.`, true],
    [t, `All ${adjective} ${subject} ${verb} ${second} ${object}.`, false],
  ];
});

/** "X, Y, …" says that X is Y, and "X met Y" does not. Both hold every word of H. */
export const APPOSITION = [
  ['Nora Quill', 'mayor', 'Dunmore', 'resigned', 'met'],
  ['Peter Vance', 'owner', 'Halcyon', 'agreed', 'called'],
  ['Lena Ortiz', 'director', 'Brightwell', 'spoke', 'visited'],
  ['Omar Reyes', 'captain', 'Westford', 'smiled', 'thanked'],
  ['Ruth Adler', 'editor', 'Meridian', 'objected', 'sued'],
  ['Ivan Petrov', 'governor', 'Karelia', 'arrived', 'praised'],
].flatMap(([name, role, place, verb, transitive]) => {
  const h = `${name} is the ${role} of ${place}.`;
  return [
    [`${name}, the ${role} of ${place}, ${verb} on Monday.`, h, true],
    [`${name} ${transitive} the ${role} of ${place} on Monday.`, h, false],
  ];
});
