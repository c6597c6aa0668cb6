import type { Analysis } from '../alignment/analysis';
import { describeDirection } from '../alignment/direction/reasons';
import type { Neighbour } from '../entailment/learner';
import type { Explanation, Verdict } from '../entailment/verdict';
import type { GeneralityScore } from '../generality/score';
import { capitalised, escapeMarkdown, shortened } from '../protocol/wording';
import type { Entry } from './entry';
import type { Context } from './gate';
import { callInWords, verdictSentence } from './wording';

const MAX_DRIVERS = 3;
const MAX_NEIGHBOURS = 3;

/** The target of a link that opens the pair with this index. */
export type PairLink = (index: number) => string;

/** Paragraphs of Markdown, the answer first. */
export async function verdictHover(context: Context, entry: Entry, linkTo: PairLink): Promise<string[]> {
  const { gate } = context;
  const [analysis, opinion, reasons] = await Promise.all([gate.analyse(entry), gate.judge(entry), gate.explain(entry)]);
  if (!analysis) return [];
  if ('failure' in analysis) return [`**Not analysed.** ${escapeMarkdown(capitalised(analysis.failure))}.`];
  const verdict = opinion?.verdict;
  return [
    verdict ? verdictOf(verdict, reasons?.explanation) : 'No verdict yet: there is no model, and too few labels.',
    directionOf(analysis),
    ruleOf(reasons?.explanation?.rule),
    similarPairs(context, reasons?.neighbours ?? [], linkTo),
    analysis.aiss ? scoreOf(analysis.aiss) : '',
  ].filter(Boolean);
}

function verdictOf(verdict: Verdict, explanation: Explanation | null | undefined): string {
  const seen = verdict.seen ? ' It was trained on this very pair, so this is no independent opinion.' : '';
  const reasons = (isFor: boolean, lead: string): string[] =>
    (explanation?.drivers ?? [])
      .filter(({ weight }) => (weight > 0 === verdict.entails) === isFor)
      .map(({ reason }) => `- ${lead} ${escapeMarkdown(reason)}`);
  const against = reasons(false, 'Although').slice(0, 1);
  const drivers = [...reasons(true, 'Because').slice(0, MAX_DRIVERS - against.length), ...against];
  return [`**${verdictSentence(verdict)}**${seen}`, ...drivers].join('\n');
}

function directionOf(analysis: Analysis): string {
  return `**${capitalised(callInWords(analysis))}**: ${escapeMarkdown(describeDirection(analysis))}.`;
}

function ruleOf(rule: Explanation['rule'] | undefined): string {
  if (!rule) return '';
  const key = `⇒ leads from T to H${/[①-⑩]/.test(rule.text) ? ', and equal numbers are anchored phrases' : ''}`;
  return `Pattern of pairs that ${rule.entails ? 'entail' : 'do not entail'}: ${escapeMarkdown(rule.text)} (${key}).`;
}

function similarPairs({ file, gate }: Context, neighbours: readonly Neighbour[], linkTo: PairLink): string {
  const links = neighbours.flatMap(({ hash, entails }) => {
    const index = file.entries.findIndex((entry) => entry.labels.training === entails && entry.duplicateHash === hash);
    if (index < 1 || !gate.shows(file.entries[index])) return [];
    const { block, text } = file.entries[index];
    return `[${escapeMarkdown(shortened(block.id ?? text.h, 30))}](${linkTo(index)}) (${entails ? 'yes' : 'no'})`;
  });
  return links.length > 0
    ? `Similar labelled pairs, heaviest first: ${links.slice(0, MAX_NEIGHBOURS).join(', ')}.`
    : '';
}

function scoreOf({ th, ht, general, method }: GeneralityScore): string {
  const [forward, backward] = [th, ht].map((score) => Number(score.toPrecision(2)));
  const call = general ? `alone, these point to ${general} as more general` : 'these are too close to call';
  return `${escapeMarkdown(capitalised(method))}: T‖H (T against H) ${forward}, H‖T ${backward}; ${call}.`;
}
