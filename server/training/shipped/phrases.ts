import { relatedWords } from '../../src/alignment/related-words';
import { loadResources } from '../../src/host/resources';
import { parseEnglish } from '../../src/language/english/parse';
import type { Token } from '../../src/language/text';

/** Words for the slots of "a [adjective] [agent] is [action] a [thing] [place]". */
export interface Phrases {
  scenes: { agent: string; action: string; thing: string }[];
  adjectives: string[];
  places: string[];
  /** A broader word for those that have a usual one. */
  broader: Map<string, string>;
}

/** Takes the phrases from captions by their tags, so that generated sentences are ones that people might write. */
export function minePhrases(captions: readonly string[]): Phrases {
  const { resources } = loadResources();
  const phrases: Phrases = { scenes: [], adjectives: [], places: [], broader: new Map() };
  const noteBroader = (token: Token): void => {
    const word = token.word.toLowerCase();
    if (phrases.broader.has(word) || token.wordClass !== 'noun') return;
    const broader = relatedWords(token, resources).broader.at(0);
    if (broader) phrases.broader.set(word, broader);
  };
  for (const caption of new Set(captions)) {
    const { tokens } = parseEnglish(resources.parser!, caption);
    const find = (...tags: string[]): string[] | undefined => {
      const at = tokens.findIndex((_, i) => tags.every((tag, k) => tokens.at(i + k)?.tag === tag));
      return at < 0 ? undefined : tokens.slice(at, at + tags.length).map(({ word }) => word.toLowerCase());
    };
    const [scene, described, place] = [
      find('DT', 'NN', 'VBZ', 'VBG', 'DT', 'NN'),
      find('DT', 'JJ', 'NN'),
      find('IN', 'DT', 'NN', '.'),
    ];
    if (described) phrases.adjectives.push(described[1]);
    if (place && ['in', 'on', 'at', 'near'].includes(place[0])) phrases.places.push(place.slice(0, 3).join(' '));
    if (!scene) continue;
    phrases.scenes.push({ agent: scene[1], action: scene[3], thing: scene[5] });
    tokens.forEach(noteBroader);
  }
  return phrases;
}
