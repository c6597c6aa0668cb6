import { ENGLISH } from '../../alignment/resources';
import { warning, type Problem } from '../../format/problem';
import { primaryLanguage } from '../../language/words';
import type { Context } from '../gate';
import { information, valuePlace } from './finding';

/** Models and indexes that cannot be used, each on the line of its setting. */
export function setupProblems({ file, gate }: Context): Problem[] {
  const [{ block }] = file.entries;
  const { language, model, counts } = file.settings;
  // An unreadable language has its own diagnostic.
  if (language === 'und') return [];
  const unusable = gate.problems.map(({ setting, message }) =>
    warning(`unusable-${setting}`, valuePlace(block, setting), `${message}. Labelling goes on without it.`),
  );
  if (primaryLanguage(language) === ENGLISH || (model !== undefined && counts !== undefined)) return unusable;
  const message = [
    'The shipped models are for English, so here words are anchored by their form.',
    ...(model === undefined ? ['Verdicts start once there are some labels of both classes.'] : []),
    ...(counts === undefined
      ? ['For generality, build an index from text in this language and name it in "counts".']
      : []),
  ].join(' ');
  return [...unusable, information('no-english-models', valuePlace(block, 'language'), message)];
}
