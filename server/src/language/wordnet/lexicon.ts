import { damagedFile, decodeContainer } from '../../support/container';
import { StringTable } from '../../support/string-table';
import { WORD_CLASSES, type WordClass } from '../text';
import {
  classOfCategory,
  idOf,
  INFORMATION_SCALE,
  LEXICON_FORMAT,
  SYNSET_LINKS,
  tagOf,
  WORD_LINKS,
  type SynsetLink,
  type WordLinkKind,
} from './layout';
import { Lists } from './lists';

export interface Sense {
  synset: number;
  wordClass: WordClass;
  /** How often the word has this sense in WordNet's tagged texts. */
  count: number;
  /** The word is written with a capital in this sense. */
  isName: boolean;
}

export interface WordLink {
  kind: WordLinkKind;
  from: WordClass;
  to: WordClass;
  lemma: string;
}

/** No synset of WordNet has as many; the cap keeps a senseless file from costing more. */
const MAX_ANCESTORS = 100;

/** WordNet, read in place. Lemmas are in lower case, with blanks between their words. */
export class Lexicon {
  private readonly words: StringTable;
  private readonly wordSenses: Lists;
  private readonly wordLinks: Lists;
  private readonly synsetLinks: Lists;
  private readonly categories: Uint8Array;
  private readonly information: Uint16Array;

  constructor(bytes: Uint8Array) {
    const container = decodeContainer(bytes, LEXICON_FORMAT);
    this.words = StringTable.read(container, 'words');
    this.wordSenses = new Lists(container, 'senses');
    this.wordLinks = new Lists(container, 'wordLinks');
    this.synsetLinks = new Lists(container, 'synsetLinks');
    this.categories = container.section('categories', 'Uint8Array');
    this.information = container.section('information', 'Uint16Array');
    const wordsAgree = [this.wordSenses, this.wordLinks].every(({ size }) => size === this.words.size);
    const synsetsAgree = [this.categories, this.information].every(({ length }) => length === this.synsetLinks.size);
    if (!wordsAgree || !synsetsAgree) throw damagedFile();
  }

  has(word: string): boolean {
    return this.words.indexOf(word) >= 0;
  }

  /** Within a word class, the most frequent comes first. */
  senses(lemma: string): Sense[] {
    return this.wordSenses.at(this.words.indexOf(lemma)).map((entry) => ({
      synset: idOf(entry),
      wordClass: classOfCategory(this.category(idOf(entry))),
      count: tagOf(entry) >> 1,
      isName: (tagOf(entry) & 1) === 1,
    }));
  }

  linksOf(word: string): WordLink[] {
    return this.wordLinks.at(this.words.indexOf(word)).map((entry) => ({
      kind: WORD_LINKS[tagOf(entry) >> 4],
      from: WORD_CLASSES[(tagOf(entry) >> 2) & 3],
      to: WORD_CLASSES[tagOf(entry) & 3],
      lemma: this.words.at(idOf(entry)),
    }));
  }

  visitLinks(synset: number, visit: (link: SynsetLink, other: number) => void): void {
    this.synsetLinks.visit(synset, (entry) => visit(SYNSET_LINKS[tagOf(entry) % SYNSET_LINKS.length], idOf(entry)));
  }

  follow(synset: number, wanted: SynsetLink): number[] {
    const found: number[] = [];
    this.visitLinks(synset, (link, other) => link === wanted && found.push(other));
    return found;
  }

  /** The synset and all that `link` leads to from it, each with its distance in steps. */
  ancestors(synset: number, link: SynsetLink = 'hypernym'): Map<number, number> {
    const distances = new Map([[synset, 0]]);
    distances.forEach((distance, below) =>
      this.visitLinks(below, (each, above) => {
        if (each === link && distances.size < MAX_ANCESTORS && !distances.has(above))
          distances.set(above, distance + 1);
      }),
    );
    return distances;
  }

  /** The synset's lexicographer file, such as that of people or of verbs of motion. */
  category(synset: number): number {
    return this.categories[synset] ?? 0;
  }

  /** −ln p(synset), where a synset is counted with all its hyponyms. */
  informationContent(synset: number): number {
    return (this.information[synset] ?? 0) / INFORMATION_SCALE;
  }

  /** Scans the whole lexicon, which takes a few milliseconds. */
  hyponyms(synsets: ReadonlySet<number>): number[] {
    const hypernym = SYNSET_LINKS.indexOf('hypernym');
    return this.synsetLinks.owners((entry) => tagOf(entry) === hypernym && synsets.has(idOf(entry)));
  }

  /** Scans the whole lexicon, which takes a few milliseconds. */
  lemmas(synsets: ReadonlySet<number>): string[] {
    return this.wordSenses.owners((entry) => synsets.has(idOf(entry))).map((id) => this.words.at(id));
  }
}
