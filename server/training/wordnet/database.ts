// Reads WordNet's database files, as wndb(5WN) and cntlist(5WN) describe them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORD_CLASSES, type WordClass } from '../../src/language/text';

interface Pointer {
  symbol: string;
  target: string;
  /** For a pointer between words, their places in the two synsets; otherwise −1. */
  fromWord: number;
  toWord: number;
}

export interface Synset {
  key: string;
  wordClass: WordClass;
  category: number;
  /** With their capitals. */
  words: string[];
  pointers: Pointer[];
  definition: string;
}

export interface Entry {
  lemma: string;
  wordClass: WordClass;
  senses: { key: string; count: number }[];
}

export interface Database {
  synsets: Synset[];
  entries: Entry[];
  /** Irregular forms. */
  exceptions: { form: string; lemma: string; wordClass: WordClass }[];
}

/** Where Debian's wordnet-base puts WordNet 3.0, unless WORDNET names another folder. */
export const WORDNET_FOLDER = process.env.WORDNET ?? '/usr/share/wordnet';

const FILE_NAMES: Record<WordClass, string> = { noun: 'noun', verb: 'verb', adjective: 'adj', adverb: 'adv' };
/** By the synset type of a sense key; 5 is a satellite adjective. */
const SENSE_KEY_CLASSES = [undefined, ...WORD_CLASSES, 'adjective'];

const spelled = (word: string): string => word.replace(/\((a|p|ip)\)$/, '').replaceAll('_', ' ');
const synsetKey = (offset: string, type: string): string => offset + (type === 's' ? 'a' : type);

export function readDatabase(folder: string): Database {
  // The lines of the licence start with blanks.
  const lines = (file: string): string[] =>
    readFileSync(join(folder, file), 'latin1')
      .split('\n')
      .filter((line) => /^\S/.test(line));
  const eachClass = <T>(file: string, read: (line: string, wordClass: WordClass) => T): T[] =>
    WORD_CLASSES.flatMap((wordClass) =>
      lines(file.replace('*', FILE_NAMES[wordClass])).map((line) => read(line, wordClass)),
    );
  const counts = new Map(lines('cntlist.rev').map(readCount));
  return {
    synsets: eachClass('data.*', readSynset),
    entries: eachClass('index.*', (line, wordClass) => readEntry(line, wordClass, counts)),
    exceptions: eachClass('*.exc', (line, wordClass) => {
      const [form, ...lemmas] = line.trim().split(' ').map(spelled);
      return lemmas.map((lemma) => ({ form, lemma, wordClass }));
    }).flat(),
  };
}

function readCount(line: string): [string, number] {
  const [senseKey, senseNumber, count] = line.split(' ');
  const [lemma, place] = senseKey.split('%');
  return [`${lemma} ${SENSE_KEY_CLASSES[Number(place[0])]} ${senseNumber}`, Number(count)];
}

function readEntry(line: string, wordClass: WordClass, counts: Map<string, number>): Entry {
  const fields = line.trim().split(' ');
  const [lemma, type, senseCount] = fields;
  const senses = fields.slice(-Number(senseCount)).map((offset, i) => ({
    key: synsetKey(offset, type),
    count: counts.get(`${lemma} ${wordClass} ${i + 1}`) ?? 0,
  }));
  return { lemma: spelled(lemma), wordClass, senses };
}

function readSynset(line: string, wordClass: WordClass): Synset {
  const [data, gloss] = line.split(' | ');
  const fields = data.split(' ');
  const [offset, category, type, wordCount] = fields.splice(0, 4);
  const words = Array.from({ length: parseInt(wordCount, 16) }, () => spelled(fields.splice(0, 2)[0]));
  const pointers = Array.from({ length: Number(fields.shift()) }, () => {
    const [symbol, target, targetType, places] = fields.splice(0, 4);
    const [fromWord, toWord] = [places.slice(0, 2), places.slice(2)].map((place) => parseInt(place, 16) - 1);
    return { symbol, target: synsetKey(target, targetType), fromWord, toWord };
  });
  const definition = gloss.replace(/\(.*?\)/g, '').split(/[;:"]/)[0];
  return { key: synsetKey(offset, type), wordClass, category: Number(category), words, pointers, definition };
}
