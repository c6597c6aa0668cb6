// The closed classes that bear on whether two sentences state the same fact.

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export interface Logic {
  not: ReadonlySet<string>;
  and: ReadonlySet<string>;
  or: ReadonlySet<string>;
}

type Words = [not: string, and: string, or: string];

const NORWEGIAN: Words = ['ikke aldri ingen intet ingenting uten', 'og', 'eller'];
const LOGIC = new Map<string, Words>([
  ['en', ["not n't no never none neither nobody nothing nowhere without cannot", 'and but & while', 'or']],
  ['de', ['nicht nie niemals niemand nichts ohne weder kein keine keinen keinem keiner keines', 'und sowie', 'oder']],
  ['nl', ['niet nooit niemand niets zonder geen', 'en', 'of']],
  ['sv', ['inte ej icke aldrig ingen inget inga ingenting utan', 'och', 'eller']],
  ['da', ['ikke aldrig ingen intet ingenting uden', 'og', 'eller']],
  ['nb', NORWEGIAN],
  ['no', NORWEGIAN],
  ['fr', ['ne n sans', 'et', 'ou']],
  ['it', ['non senza', 'e ed', 'o oppure']],
  ['es', ['no nunca jamás nadie sin', 'y e', 'o u']],
  ['pt', ['não nunca jamais ninguém sem', 'e', 'ou']],
  ['fi', ['ei en et emme ette eivät älä älkää ilman', 'ja sekä', 'tai vai']],
  ['pl', ['nie bez', 'i oraz', 'lub albo']],
  ['cs', ['ne není nejsou bez beze', 'a i', 'nebo anebo']],
  ['uk', ['не нема немає без', 'і й та', 'або чи']],
  ['ru', ['не нет без', 'и', 'или']],
  ['tr', ['değil yok', 've', 'veya']],
  ['zh', ['不 没 没有 不是 不会 不能 未 无 沒 沒有 無', '和 与 與', '或 或者']],
  ['ja', ['ない なく なか なかっ ず せん', 'および そして', 'または あるいは']],
  ['th', ['ไม่', 'และ', 'หรือ']],
]);

export function logicOf(language: string): Logic {
  const [not, and, or] = (LOGIC.get(language) ?? ['', '', '']).map(wordSet);
  return { not, and, or };
}

/** Pronouns that stand for a WordNet noun. */
export const INDEFINITES = new Map([
  ...[...wordSet('someone somebody anyone anybody everyone everybody nobody noone')].map(
    (word) => [word, 'person'] as const,
  ),
  ...[...wordSet('something anything everything nothing')].map((word) => [word, 'entity'] as const),
  ...[...wordSet('somewhere anywhere everywhere nowhere')].map((word) => [word, 'location'] as const),
]);

export const PERSONAL_PRONOUNS = wordSet('i me you he him she her it we us they them');

export const UNIVERSALS = wordSet('all every each both most only few everyone everybody everything everywhere');
export const VAGUE_AMOUNTS = wordSet('several many much numerous various multiple');

/** Nouns that only measure out what follows their "of". */
export const PARTITIVES = wordSet('lot lots plenty group bunch couple pair number piece bit kind sort type set amount');

export const MODALS = wordSet('may might could can should must ought if unless whether');

/** Modifiers that do not narrow what they modify: a former judge is no judge. */
export const HEDGES = wordSet(`former formerly fake false alleged allegedly supposed supposedly possible possibly
  potential potentially probable probably perhaps maybe almost nearly likely unlikely hardly scarcely barely rarely seldom`);

/** Light verbs and particles, whose meaning lies mostly in the words around them. */
export const LIGHT_WORDS = wordSet(
  'do make have get give take put go perform use around about together away back up down out',
);

export const TITLES = wordSet('mr mrs ms dr mr. mrs. ms. dr.');

/** Tagged as content words, though they restrict nothing. */
export const FILLERS = wordSet('also too so then there just still however else other own such');

/** The telling word of a preposition of several words, with the word that follows it. */
export const COMPOUND_PREPOSITIONS = wordSet('front_of top_of next_to close_to far_from far_away away_from');

/** Prepositions and particles that exclude each other. */
export const OPPOSITE_PREPOSITIONS = [
  ['in into inside within', 'out outside'],
  ['on onto', 'off'],
  ['up', 'down'],
  ['front', 'behind back'],
  ['near next close beside', 'far away'],
  ['over above on atop top', 'under below beneath underneath'],
  ['before', 'after behind'],
  ['for', 'against'],
  ['to toward towards into', 'from'],
].map((sides) => sides.map(wordSet));
