import { statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { ENGLISH, type Resources } from '../alignment/resources';
import { decodeCounts, type CountIndex } from '../language/counts/count-index';
import { decodeEnglish } from '../language/english/parse';
import { Lexicon } from '../language/wordnet/lexicon';
import { primaryLanguage } from '../language/words';
import { InputError } from '../support/errors';
import { loadDataFile } from './data-file';
import { shippedModelPath } from './paths';

interface ResourceSettings {
  /** A BCP 47 tag; English if absent. */
  language?: string;
  /** The path of a count index from `rte index`. */
  counts?: string;
}

interface LoadedResources {
  resources: Resources;
  /** What could not be used, and why. Analysis goes on without it. */
  problems: string[];
}

/** BCP 47 for a language that is not known. */
const UNDETERMINED = 'und';

/** The three shipped files and a few of the user's, each under its path and its state on disk. */
const loaded = new LRUCache<string, object>({ max: 6 });

/** Reads a file once a thread, and again if it has changed. English models never serve another language. */
export function loadResources(settings: ResourceSettings = {}): LoadedResources {
  const problems: string[] = [];
  const attempt = <T>(load: () => T): T | undefined => {
    try {
      return load();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
      return undefined;
    }
  };
  const language = attempt(() => languageOf(settings.language?.trim() || ENGLISH)) ?? UNDETERMINED;
  const isEnglish = language === ENGLISH;
  const shipped = <T extends object>(file: string, decode: (bytes: Uint8Array) => T): T | undefined =>
    isEnglish ? attempt(() => loadOnce(shippedModelPath(file), decode)) : undefined;
  const { counts: path } = settings;
  const resources = {
    language,
    parser: shipped('parser.bin', decodeEnglish),
    lexicon: shipped('wordnet.bin', (bytes) => new Lexicon(bytes)),
    counts: path ? attempt(() => loadCounts(path, language)) : shipped('counts.bin', decodeCounts),
  };
  return { resources, problems };
}

function languageOf(tag: string): string {
  const language = primaryLanguage(tag);
  if (language === null) throw new InputError(`"${tag}" is not a language tag such as en, de or pt-BR`);
  return language;
}

function loadCounts(path: string, language: string): CountIndex {
  const counts = loadOnce(path, decodeCounts);
  if (primaryLanguage(counts.language) === language) return counts;
  throw new InputError(
    `${path} holds counts for the language ${counts.language}, and these pairs are taken to be in ${language}; ` +
      `if they are not, put "language: ${counts.language}" at the top of their file`,
  );
}

function loadOnce<T extends object>(path: string, decode: (bytes: Uint8Array) => T): T {
  const key = `${decode.name} ${stateOf(path)} ${path}`;
  const value = (loaded.get(key) as T | undefined) ?? loadDataFile(path, decode);
  loaded.set(key, value);
  return value;
}

function stateOf(path: string): string {
  try {
    const { mtimeMs, size } = statSync(path);
    return `${mtimeMs} ${size}`;
  } catch {
    // Reading the file names the cause.
    return 'unreadable';
  }
}
