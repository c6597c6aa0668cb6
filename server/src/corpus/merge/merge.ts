import { annotatorName } from '../../exchange/column-names';
import { assertWithinLimit } from '../../exchange/table';
import type { Block } from '../../format/block';
import { isConfirmed } from '../../format/confirmed';
import { RteDocument } from '../../format/document';
import { commonValue, goldLabel, isLabelName } from '../../format/labels';
import { splitName } from '../../format/names';
import { fieldValue, sidesOf, type Pair } from '../../format/pair';
import { quote } from '../../format/problem';
import { readSettings } from '../../format/settings';
import { LABEL_NAMES } from '../../protocol/labels';
import type { MergeReport } from '../../protocol/team';
import { contentHash } from '../../support/hash';
import { disputeOf } from '../disputes';
import { commentsOf, Draft, idsOf } from '../draft';
import { stemOf } from '../gather';
import { ROUND, roundsOf } from '../rounds';
import { answersOf, mergePair, type Origin } from './pair';
import { mergeSettings } from './settings';
import { wasCast } from './votes';

const UNSIGNED =
  'names no annotator, so only the labels that differ are kept. To compare people, put "annotator: NAME" at the top of each one\'s file, and merge those.';

export interface NamedDocument {
  name: string;
  document: RteDocument;
}

/** The first file that is no working copy is the corpus. It keeps its gold, its order and every line that it has. */
export function merge(
  files: readonly NamedDocument[],
  { ignoreText = false } = {},
): { text: string; report: MergeReport; corpus?: NamedDocument } {
  const corpus = files.find(({ document }) => document.settings.annotator === undefined);
  const merger = new Merger(corpus?.document, ignoreText);
  for (const file of files) if (file !== corpus) merger.add(file);
  return { ...merger.finish(), corpus };
}

/** Blanks and Unicode forms, which editors change unasked, are no change of text. */
function wordingOf(pair: Pair): string {
  const { t, h } = sidesOf(pair);
  return [t, h].map((side) => side.normalize().replace(/\s+/g, ' ').trim()).join('\n');
}

function hasSameText(a: Pair, b: Pair): boolean {
  return (
    ['T', 'H'].every((side) => fieldValue(a.fields, side) === fieldValue(b.fields, side)) ||
    wordingOf(a) === wordingOf(b)
  );
}

/** As after a change of the guidelines. */
function isOutvoted(pair: Draft): boolean {
  if (pair.get('confirmed') === undefined) return false;
  return pair.changed.some(({ name, value }) => {
    const { base, annotator, isFirst } = splitName(name);
    if (annotator === undefined || isFirst || !isLabelName(base) || !isConfirmed(pair, base)) return false;
    return commonValue([value, goldLabel(pair, base) ?? '']) === undefined;
  });
}

class Merger {
  private readonly report = { newPairs: 0, newVotes: 0, revisedVotes: 0, findings: [] as string[] };
  private readonly base: RteDocument;
  private readonly settings: Draft;
  private readonly pairs = new Map<string, Draft>();
  private readonly comments = new Map<Draft, Set<string>>();

  constructor(
    private readonly corpus: RteDocument | undefined,
    private readonly ignoreText: boolean,
  ) {
    this.base = corpus ?? new RteDocument('');
    const [head, ...blocks] = this.base.blocks;
    this.settings = new Draft(null, head);
    idsOf(blocks).forEach((id, i) => this.pairs.set(id, new Draft(id, blocks[i])));
    const comments = commentsOf(this.base.blocks);
    [this.settings, ...this.pairs.values()].forEach(
      (draft, i) => comments[i].length > 0 && this.comments.set(draft, new Set(comments[i])),
    );
  }

  add({ name, document }: NamedDocument): void {
    const [head, ...blocks] = document.blocks;
    const { annotator } = document.settings;
    const comments = commentsOf(document.blocks);
    mergeSettings(this.settings, document, this.corpus !== undefined);
    this.addComments(this.settings, comments[0]);

    let index = 0;
    let hasRivalGold = false;
    const find = (message: string): unknown =>
      this.report.findings.push(`${name}:${document.firstLineOf(index) + 1}: ${message}`);
    const voter = {
      name: annotator ?? annotatorName(stemOf(name)) ?? 'other',
      round: annotator === undefined ? undefined : fieldValue(head.fields, ROUND),
      rounds: roundsOf(this.settings.fields),
    };
    const origin: Origin = {
      voter,
      isCopy: annotator !== undefined,
      onCast: (outcome, field) => {
        if (outcome === 'outdated')
          find(`this "${field}" is left out, since ${voter.name} has answered in a later round.`);
        else if (outcome !== 'known' && isLabelName(field))
          this.report[outcome === 'new' ? 'newVotes' : 'revisedVotes']++;
      },
      onRivalGold: (label) => {
        if (!hasRivalGold) this.report.findings.push(`${name}: ${UNSIGNED}`);
        hasRivalGold = true;
        find(`this label is not the corpus's, and is kept as ${label}@${voter.name}.`);
      },
    };
    for (const id of idsOf(blocks)) {
      const block = blocks[index++];
      this.addComments(this.take(id, block, origin, find), comments[index]);
    }
    assertWithinLimit('the merged corpus', this.pairs.size);
  }

  finish(): { text: string; report: MergeReport } {
    const { eol, blocks } = this.base;
    const drafts = [...this.pairs.values()];
    const texts = [this.settings, ...drafts].map((draft) => draft.write(eol));
    const [old, added] = [texts.slice(0, blocks.length).join(''), texts.slice(blocks.length)];
    const { machines } = readSettings(this.settings.fields);
    const disputes = drafts.flatMap((pair) => disputeOf(pair, machines) ?? []);
    return {
      text: added.length === 0 ? old : [...(old.trim() === '' ? [] : [old.trimEnd() + eol]), ...added].join(eol),
      report: {
        pairs: this.pairs.size,
        disputes: disputes.length,
        disputedLabels: LABEL_NAMES.filter((name) =>
          disputes.some(({ labels }) => labels.some(({ label }) => label === name)),
        ),
        againstConfirmed: drafts.filter(isOutvoted).map(({ id }) => id ?? ''),
        ...this.report,
      },
    };
  }

  /** A vote belongs to the text that it was cast on, so a changed pair is taken in beside the one that has its id. */
  private take(id: string, block: Block, origin: Origin, find: (message: string) => void): Draft {
    const held = this.pairs.get(id);
    if (!held || this.ignoreText || hasSameText(held, block)) return this.takeAs(id, block, origin);
    const changed = `pair ${quote(id)} has another text than in the corpus`;
    const answers = answersOf(block);
    const forkId = `${id}~${contentHash(wordingOf(block)).toString(36).slice(-6)}`;
    // With no new answer, as when the corpus was mended after a merge, there is nothing to keep apart.
    const fork = this.pairs.get(forkId);
    const isIn =
      (draft: Draft) =>
      ([field, value]: [string, string]) =>
        wasCast(draft, field, value, origin.voter);
    if (origin.isCopy && answers.every(isIn(held)) && !(fork && answers.some(isIn(fork)))) {
      find(`${changed}, which is kept.`);
      return this.takeAs(id, block, origin);
    }
    find(`${changed}. It is added as ${quote(forkId)}, with its labels.`);
    return this.takeAs(forkId, block, origin, `its text differs from that of pair ${id}`);
  }

  private takeAs(id: string, block: Block, origin: Origin, doubt?: string): Draft {
    const held = this.pairs.get(id);
    const draft = held ?? new Draft(id);
    if (!held) {
      this.pairs.set(id, draft);
      this.report.newPairs++;
      draft.fields = block.fields.filter(({ name, quoted }) => !quoted && (name === 'T' || name === 'H'));
      if (doubt !== undefined) draft.set('unsure', doubt);
      if (origin.voter.round !== undefined) draft.set(ROUND, origin.voter.round);
    }
    mergePair(draft, block, origin, !held);
    return draft;
  }

  private addComments(draft: Draft, comments: readonly string[]): void {
    for (const comment of comments) if (!this.comments.get(draft)?.has(comment)) draft.addComment(comment);
  }
}
