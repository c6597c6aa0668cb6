import { writeWhole } from '../../src/host/write-file';
import { shippedModelPath } from '../../src/host/paths';
import { WORD_CLASSES, type WordClass } from '../../src/language/text';
import {
  CATEGORY,
  INFORMATION_SCALE,
  LEXICON_FORMAT,
  packEntry,
  SYNSET_LINKS,
  WORD_LINKS,
  type SynsetLink,
  type WordLinkKind,
} from '../../src/language/wordnet/layout';
import { Lists } from '../../src/language/wordnet/lists';
import { encodeContainer } from '../../src/support/container';
import { StringTable } from '../../src/support/string-table';
import { readDatabase, WORDNET_FOLDER, type Database, type Synset } from './database';
import { definitionReader, isRegisterVariant, type Definition } from './definitions';

const SYNSET_POINTERS = new Map<string, SynsetLink>([
  ['@', 'hypernym'],
  ['@i', 'hypernym'],
  ['*', 'entails'],
  ['>', 'entails'],
  ['&', 'similar'],
  ['!', 'antonym'],
  ['#p', 'within'],
]);
const WORD_POINTERS = new Map<string, WordLinkKind>([
  ['+', 'derivation'],
  ['\\', 'pertainym'],
]);
const MAX_COUNT = 4095;

type Ids = Map<string, number>;
const numbered = (keys: Iterable<string>): Ids => new Map([...new Set(keys)].map((key, id) => [key, id]));
const isPlace = ({ category, pointers }: Synset): boolean =>
  [CATEGORY.location, CATEGORY.naturalObject].includes(category) && pointers.some(({ symbol }) => symbol === '@i');

export async function trainLexicon(): Promise<void> {
  await writeWhole(shippedModelPath('wordnet.bin'), compileLexicon(WORDNET_FOLDER), true);
}

function compileLexicon(folder: string): Uint8Array {
  const database = readDatabase(folder);
  const { synsets, entries } = database;
  const definitionOf = definitionReader(database);
  const synsetIds = numbered(synsets.map(({ key }) => key));
  const wordIds = numbered(entries.map(({ lemma }) => lemma));
  return encodeContainer(LEXICON_FORMAT, null, {
    ...StringTable.of([...wordIds.keys()]).sections('words'),
    ...Lists.sections('senses', senseLists(database, wordIds, synsetIds)),
    ...Lists.sections('wordLinks', wordLinkLists(database, wordIds, synsetIds)),
    ...Lists.sections(
      'synsetLinks',
      synsets.map((synset) => synsetLinks(synset, definitionOf(synset), synsetIds)),
    ),
    categories: Uint8Array.from(synsets, ({ category }) => category),
    information: informationContent(database, synsetIds),
  });
}

function senseLists({ synsets, entries }: Database, wordIds: Ids, synsetIds: Ids): number[][] {
  const lists = Array.from(wordIds, (): number[] => []);
  for (const { lemma, senses } of entries) {
    for (const { key, count } of senses) {
      const id = synsetIds.get(key)!;
      const isName = !synsets[id].words.includes(lemma);
      lists[wordIds.get(lemma)!].push(packEntry(id, (Math.min(count, MAX_COUNT) << 1) | Number(isName)));
    }
  }
  return lists;
}

function wordLinkLists({ synsets }: Database, wordIds: Ids, synsetIds: Ids): number[][] {
  const lists = Array.from(wordIds, () => new Set<number>());
  const link = (kind: WordLinkKind, word: string, from: WordClass, other: string, to: WordClass): void => {
    const tag = (WORD_LINKS.indexOf(kind) << 4) | (WORD_CLASSES.indexOf(from) << 2) | WORD_CLASSES.indexOf(to);
    const otherId = wordIds.get(other.toLowerCase());
    if (otherId !== undefined) lists[wordIds.get(word.toLowerCase())!].add(packEntry(otherId, tag));
  };
  for (const { words, wordClass, pointers } of synsets) {
    for (const { symbol, target, fromWord, toWord } of pointers) {
      const kind = WORD_POINTERS.get(symbol);
      if (kind === undefined || fromWord < 0) continue;
      const other = synsets[synsetIds.get(target)!];
      link(kind, words[fromWord], wordClass, other.words[toWord], other.wordClass);
      link(kind, other.words[toWord], other.wordClass, words[fromWord], wordClass);
    }
  }

  return lists.map((list) => [...list]);
}

function synsetLinks(synset: Synset, { genus, traits }: Definition, synsetIds: Ids): number[] {
  const entry = (link: SynsetLink, key: string): number => packEntry(synsetIds.get(key)!, SYNSET_LINKS.indexOf(link));
  const pointed = synset.pointers.flatMap(({ symbol, target }) => {
    const link = SYNSET_POINTERS.get(symbol);
    if (link === undefined || (link === 'within' && !isPlace(synset))) return [];
    return link === 'hypernym' && isRegisterVariant(synset)
      ? [entry(link, target), entry('variant', target)]
      : entry(link, target);
  });
  const unpointed = genus.filter(
    (key) => key !== synset.key && !synset.pointers.some(({ symbol, target }) => target === key && symbol === '@'),
  );
  return [
    ...new Set([
      ...pointed,
      ...unpointed.map((key) => entry('genus', key)),
      ...traits.map((key) => entry('trait', key)),
    ]),
  ];
}

/** Resnik's, from the tagged counts with one added to each synset. */
function informationContent({ synsets, entries }: Database, synsetIds: Ids): Uint16Array {
  const own = synsets.map(() => 1);
  for (const { key, count } of entries.flatMap(({ senses }) => senses)) own[synsetIds.get(key)!] += count;
  const withHyponyms = synsets.map(() => 0);
  const totals = new Map<WordClass, number>();
  synsets.forEach(({ wordClass }, id) => {
    totals.set(wordClass, (totals.get(wordClass) ?? 0) + own[id]);
    const ancestors = new Set([id]);
    for (const ancestor of ancestors) {
      withHyponyms[ancestor] += own[id];
      for (const { symbol, target } of synsets[ancestor].pointers) {
        if (SYNSET_POINTERS.get(symbol) === 'hypernym') ancestors.add(synsetIds.get(target)!);
      }
    }
  });
  return Uint16Array.from(synsets, ({ wordClass }, id) =>
    Math.round(INFORMATION_SCALE * Math.log(totals.get(wordClass)! / withHyponyms[id])),
  );
}
