import { InvalidArgumentError } from 'commander';
import { readLanguage } from '../format/language';
import { fieldValue, type Field } from '../format/pair';
import { quote } from '../format/problem';
import { loadDataFile } from '../host/data-file';
import { InputError } from '../support/errors';

export interface ResourceFlags {
  language?: string;
  counts?: string;
}

const ADVICE = 'Use a language tag, such as en, de or pt-BR.';

export function languageArgument(text: string): string {
  const tag = readLanguage(text);
  if (tag === undefined) throw new InvalidArgumentError(ADVICE);
  return tag;
}

/** The flag, or else the file's setting, or else the language of `--counts`, since a CSV file cannot state its own. */
export async function languageOf(
  path: string,
  settings: readonly Field[],
  { language, counts }: ResourceFlags,
): Promise<string | undefined> {
  if (language !== undefined) return language;
  const typed = fieldValue(settings, 'language');
  if (typed !== undefined) {
    const tag = readLanguage(typed);
    if (tag === undefined) throw new InputError(`${path}: ${quote(typed)} cannot be read as "language". ${ADVICE}`);
    return tag;
  }
  if (counts === undefined) return undefined;
  const { decodeCounts } = await import('../language/counts/count-index');
  return loadDataFile(counts, decodeCounts).language;
}
