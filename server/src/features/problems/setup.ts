import { ENGLISH } from '../../alignment/resources';
import { setFields } from '../../format/edits';
import { fieldValue } from '../../format/pair';
import { warning, type Problem } from '../../format/problem';
import { otherLanguage } from '../../language/guess-language';
import { primaryLanguage } from '../../language/words';
import type { Context } from '../gate';
import type { PairFile } from '../pair-file';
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
  if (fieldValue(block.fields, 'language') === undefined) return [...unusable, ...unstatedLanguage(file)];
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

const SAMPLED_PAIRS = 20;
const SAMPLED_LENGTH = 300;

/** English is the default, and its models would judge another language with confidence and no skill. */
function unstatedLanguage({ entries, document }: PairFile): Problem[] {
  const sample = entries.slice(1, 1 + SAMPLED_PAIRS).map(({ text }) => text.t.slice(0, SAMPLED_LENGTH));
  const language = otherLanguage(sample.join('\n'), ENGLISH);
  if (language === undefined) return [];
  const [{ block }] = entries;
  const fix = { title: `Set "language: ${language}"`, edits: setFields(block, { language }, document.eol) };
  const message = `These pairs seem not to be English, yet are analysed as English. Put "language: ${language}" at the top.`;
  return [warning('unstated-language', valuePlace(block, 'language'), message, fix)];
}
