import { LRUCache } from 'lru-cache';
import type { Container, Sections } from '../../support/container';
import { Lexicon } from './lexicon';
import { Morphology, type Irregulars } from './morphology';
import { traitsOf, type WordTraits } from './word-traits';

const CACHED_WORDS = 30_000;

/** All that the model knows of words out of context. */
export class Vocabulary {
  readonly morphology: Morphology;
  private readonly traits = new LRUCache<string, WordTraits>({ max: CACHED_WORDS });

  constructor(
    readonly lexicon: Lexicon,
    private readonly irregulars: Irregulars,
  ) {
    this.morphology = new Morphology(lexicon, irregulars);
  }

  static read(container: Container): Vocabulary {
    const lines = new TextDecoder().decode(container.section('irregulars', 'Uint8Array')).split('\n');
    const irregulars = new Map<string, string>();
    for (let i = 0; i + 1 < lines.length; i += 2) irregulars.set(lines[i], lines[i + 1]);
    return new Vocabulary(Lexicon.read(container), irregulars);
  }

  sections(): Sections {
    return { ...this.lexicon.sections(), irregulars: new TextEncoder().encode([...this.irregulars].flat().join('\n')) };
  }

  describe(sentence: readonly string[]): WordTraits[] {
    let isOpen = false;
    return sentence.map((word, index) => {
      if (word !== '"') return this.traitsOf(word);
      // Quotation marks all look alike, so they are described as opening and closing in turn.
      isOpen = !isOpen && index < sentence.length - 1;
      return this.traitsOf(isOpen ? '``' : "''");
    });
  }

  private traitsOf(word: string): WordTraits {
    let traits = this.traits.get(word);
    if (!traits) {
      traits = traitsOf(word, this.lexicon, this.morphology);
      // The key is a copy, because a slice of a text would keep the whole text alive.
      this.traits.set(structuredClone(word), traits);
    }
    return traits;
  }
}
