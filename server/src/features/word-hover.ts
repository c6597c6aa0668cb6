import { phraseOf, single } from '../alignment/sentence';
import { describeAnchor, describeDifference, quoteRange } from '../alignment/wording';
import { placeholderGlyph } from '../entailment/rules';
import type { Monotonicity } from '../language/text';
import type { Arrow } from '../protocol/labels';
import { capitalised, escapeMarkdown, formatCount, shortened } from '../protocol/wording';
import type { Context } from './gate';
import { ARROW_GLYPHS } from './wording';
import { partnersOf, type Word } from './words';

const LONGEST_QUOTE = 40;

const ARROWS: Record<Arrow, string> = { up: 'H is broader here', down: 'H is narrower here', same: 'Equally broad' };

const KEEPS_TRUTH: Record<Monotonicity, string> = {
  up: 'a broader word here keeps the sentence true',
  down: 'a narrower word here keeps the sentence true, and a broader one may not',
  flat: 'neither a broader nor a narrower word here is sure to keep the sentence true',
};

/** Paragraphs of Markdown; none for a word that plays no part. */
export async function wordHover(context: Context, word: Word): Promise<string[]> {
  const relations = relationsOf(word);
  if (relations.length === 0) return [];
  const background = [polarityOf(word), await countsOf(context, word)].filter((line) => line !== undefined);
  return [...relations, ...background.map(escapeMarkdown)];
}

function relationsOf({ analysis, side, token, anchor, differences }: Word): string[] {
  const line = (lead: string, text: string): string => `${lead && `**${lead}** `}${escapeMarkdown(capitalised(text))}.`;
  const changes = differences.map((difference) => ({ ...difference, text: describeDifference(analysis, difference) }));
  const lines = changes.map(({ arrow, text }) => line(arrow ? `${ARROW_GLYPHS[arrow]} ${ARROWS[arrow]}.` : '', text));
  if (anchor) {
    const text = describeAnchor(analysis, anchor);
    const partner =
      side === 't' ? `${quoteRange(analysis.h, anchor.h)} in H` : `${quoteRange(analysis.t, anchor.t)} in T`;
    const lead = `${placeholderGlyph(anchor.placeholder)} Anchor ${anchor.placeholder}.`;
    lines.push(line(lead, changes.some((change) => change.text === text) ? `its partner is ${partner}` : text));
  }
  if (side === 'h' && analysis.unsupported.includes(token)) {
    lines.push(line('No support.', `nothing in T matches ${quoteRange(analysis.h, single(token))}`));
  }
  return lines;
}

function polarityOf({ analysis, side, token }: Word): string | undefined {
  // Outside English no word has a class and none is marked, so nothing is claimed.
  if (analysis[side].tokens[token].wordClass === null && analysis[side].polarity[token].triggers.length === 0) {
    return undefined;
  }
  const { monotonicity, triggers } = analysis[side].polarity[token];
  const under = triggers.map((trigger) => quoteRange(analysis[side], trigger)).join(' and ');
  return `Polarity: ${under && `under ${under}, `}${KEEPS_TRUTH[monotonicity]}.`;
}

async function countsOf({ gate }: Context, word: Word): Promise<string | undefined> {
  const { analysis, side, token, anchor, differences } = word;
  // Where the counts decided, the relation has given them.
  if (anchor?.counts ?? differences.some(({ counts }) => counts)) return undefined;
  const partners = partnersOf(word);
  const all = partners
    ? [phraseOf(analysis.t, partners.t), phraseOf(analysis.h, partners.h)]
    : [phraseOf(analysis[side], single(token))];
  const phrases = all[0].toLowerCase() === all[1]?.toLowerCase() ? [all[0]] : all;
  const counts = await gate.count(word.pair.entry, phrases);
  if (!counts) return undefined;
  const each = phrases.map((phrase, i) => `“${shortened(phrase, LONGEST_QUOTE)}” in ${formatCount(counts.each[i])}`);
  const both = phrases.length > 1 ? [`both in ${formatCount(counts.together)}`] : [];
  return `Counts: ${[...each, ...both].join(', ')} of ${formatCount(counts.documents)} documents.`;
}
