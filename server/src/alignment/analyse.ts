import { scoreGenerality } from '../generality/score-generality';
import { parseEnglish } from '../language/english/parse';
import { withGivenTree } from '../language/given-tree';
import { markPolarity } from '../language/polarity/mark';
import type { ParsedText } from '../language/text';
import { segmentText } from '../language/words';
import { formatCount } from '../protocol/wording';
import { InputError } from '../support/errors';
import { align } from './align';
import type { Analysis, PairText, Side } from './analysis';
import { lexicalSimilarity, supportsOf, withPlaceholders } from './anchors';
import { differencesOf } from './differences/differences';
import { directionOf } from './direction/direction';
import { kindsOf } from './direction/kinds';
import { DEFAULT_OPTIONS, type AnalysisOptions } from './options';
import { markedTrees } from './placeholders';
import { openClassWords, publishedSupports } from './published/anchors';
import { publishedTrees } from './published/trees';
import { ENGLISH, type Resources } from './resources';
import { tokensWith, toSentence } from './sentence';

/** In UTF-16 code units. */
export const LONGEST_SIDE = 20_000;

/** Throws an InputError for a side that is empty or too long, and for a tree that does not fit its side. */
export function analysePair(pair: PairText, resources: Resources, options = DEFAULT_OPTIONS): Analysis {
  return compareSides(
    readSide('T', pair.t, pair.tTree, resources),
    readSide('H', pair.h, pair.hTree, resources),
    resources,
    options,
  );
}

/** The part of an analysis that follows parsing. */
export function compareSides(
  tSide: Side,
  hSide: Side,
  resources: Resources,
  { anchoring, generality }: AnalysisOptions,
): Analysis {
  const { lexicon, counts } = resources;
  const [t, h] = [toSentence(tSide, resources), toSentence(hSide, resources)];
  const alignment = align(t, h, resources);
  const isPublished = anchoring !== 'alignment';
  const supports = isPublished ? publishedSupports(alignment, anchoring, lexicon) : supportsOf(alignment);
  const anchors = withPlaceholders(supports, t, h);
  const trees = markedTrees(anchors, t, h);
  const differences = differencesOf(alignment);
  const aiss = counts ? scoreGenerality(t.text, h.text, counts, generality) : null;
  const { general, basis } = directionOf(alignment, differences, aiss);

  return {
    t: tSide,
    h: hSide,
    anchors,
    differences,
    general,
    basis,
    aiss,
    kinds: kindsOf(differences, general),
    ...lexicalSimilarity(supports, h, isPublished ? openClassWords(h) : tokensWith(h, 'content')),
    trees: isPublished ? publishedTrees(trees) : trees,
  };
}

function checkSide(name: string, text: string): void {
  if (text.length > LONGEST_SIDE) {
    const [length, limit] = [text.length, LONGEST_SIDE].map(formatCount);
    throw new InputError(`${name} has ${length} characters, and the limit for analysis is ${limit}`);
  }
  if (!/[^\s\p{Cf}\p{Cc}]/u.test(text)) throw new InputError(`${name} is empty`);
}

/** Parses one side. `name` serves only in errors, so a side may be cached by its text and tree. */
export function readSide(name: 'T' | 'H', text: string, tree: string | undefined, resources: Resources): Side {
  checkSide(name, text);
  const { language, parser } = resources;
  let parsed: ParsedText;
  if (tree?.trim()) parsed = readGivenTree(name, text, tree, resources);
  else parsed = parser ? parseEnglish(parser, text) : segmentText(text, language);
  const unmarked = (): Side['polarity'] => parsed.tokens.map(() => ({ monotonicity: 'up', triggers: [] }));
  return { ...parsed, polarity: language === ENGLISH ? markPolarity(parsed) : unmarked() };
}

function readGivenTree(name: string, text: string, tree: string, { parser }: Resources): ParsedText {
  try {
    return withGivenTree(text, tree, parser);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${name}-tree: ${error.message}`) : error;
  }
}
