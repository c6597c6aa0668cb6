export interface Lexicon {
  lemma(word: string, tag: string): string;
}
