// Who does what, read off a tree. Unlike head dependencies, ties reach through the ways in which a text packs facts:
// apposition, relative clauses, participles, coordination and pronouns.
import type { Side } from '../../alignment/analysis';
import { structureOf, type Constituent } from '../../language/constituents';
import { isPunctuationTag } from '../../language/heads';

/** `name` joins the parts of a name and `is` two descriptions of one thing; `clause` embeds a verb under a word. */
export type TieKind = 'agent' | 'patient' | 'is' | 'name' | 'modifier' | 'oblique' | 'clause';

export interface Tie {
  dependent: number;
  governor: number;
  kind: TieKind;
}

/** Keeps a long list from tying everything to everything. */
const MOST_CONJUNCTS = 6;
const THIRD_PERSON = new Set(['he', 'she', 'it', 'they', 'him', 'her', 'them', 'his', 'its', 'their']);
const NAMING_VERBS = new Set(['be', 'become', 'remain']);
const CLAUSES = new Set(['S', 'SINV', 'SBAR', 'VP']);

export function tiesOf(side: Side): Tie[] {
  if (!side.tree) return [];
  const reader = new TieReader(side);
  reader.visit(structureOf(side.tree).root, []);
  return reader.ties;
}

const phrasesOf = ({ children }: Constituent): Constituent[] =>
  children.filter(({ label }) => !isPunctuationTag(label));

/** The phrases that a conjunction joins, or else the one that heads the constituent. */
function leadsOf(node: Constituent): Constituent[] {
  const head = node.children.find((child) => child.head === node.head)!;
  const isCoordination = node.children.some(({ label }) => label === 'CC');
  return isCoordination ? node.children.filter(({ label }) => label === head.label).slice(0, MOST_CONJUNCTS) : [head];
}

function headsOf(node: Constituent): number[] {
  return node.children.length === 0 ? [node.head] : leadsOf(node).flatMap(headsOf).slice(0, MOST_CONJUNCTS);
}

class TieReader {
  readonly ties: Tie[] = [];
  /** The last subject that was no pronoun: a guess at whom a pronoun means. */
  private topic: number[] = [];

  constructor(private readonly side: Side) {}

  /** `subjects` are understood as the subject of a verb that has none of its own. */
  visit(node: Constituent, subjects: number[]): void {
    if (node.children.length === 0) {
      if (this.isPronoun(node.head)) this.tie([node.head], this.topic, 'name');
      return;
    }
    const leads = leadsOf(node);
    const heads = headsOf(node);
    const subject = /^S(INV|Q)?$/.test(node.label)
      ? node.children.findLast((child) => child.label === 'NP' && !leads.includes(child))
      : undefined;
    const isVerb = node.label === 'VP' && leads[0].children.length === 0;
    if (isVerb) this.tie(subjects, heads, this.isPassive(node) ? 'patient' : 'agent');
    const inherited = subject ? headsOf(subject) : node.label === 'NP' ? heads : subjects;
    for (const child of phrasesOf(node)) {
      if (child !== subject && !leads.includes(child)) this.attach(child, node, heads, inherited);
      this.visit(child, inherited);
      if (child === subject && !this.isPronoun(child.head)) this.topic = inherited;
    }
  }

  private attach(child: Constituent, parent: Constituent, heads: number[], subjects: number[]): void {
    const dependents = headsOf(child);
    const { lemma } = this.side.tokens[parent.head];
    if (parent.label === 'VP' && NAMING_VERBS.has(lemma)) {
      this.tie(dependents, subjects, child.label === 'NP' ? 'is' : 'oblique');
    }
    this.tie(dependents, heads, this.kindOf(child, parent));
  }

  private kindOf(child: Constituent, parent: Constituent): TieKind {
    const { tokens } = this.side;
    if (CLAUSES.has(child.label)) return parent.label === 'VP' || parent.label === 'ADJP' ? 'clause' : 'oblique';
    if (child.label === 'PP') return tokens[child.from].lemma === 'by' && this.isPassive(parent) ? 'agent' : 'oblique';
    if (parent.label === 'VP') return child.label === 'NP' ? 'patient' : 'oblique';
    if (parent.label !== 'NP') return 'oblique';
    const isApposed = (child.label === 'NP' || child.label === 'PRN') && tokens[child.to - 1].tag !== 'POS';
    if (isApposed) return 'is';
    const isInName =
      child.from < parent.head && tokens.slice(child.from, parent.head + 1).every(({ tag }) => /^NNP|HYPH/.test(tag));
    return isInName ? 'name' : 'modifier';
  }

  /** A past participle that no "have" governs. */
  private isPassive({ label, head, parent }: Constituent): boolean {
    const auxiliary = parent?.label === 'VP' ? this.side.tokens[parent.from].lemma : '';
    return (
      label === 'VP' &&
      (auxiliary === 'be' ? /^VB[ND]$/ : /^VBN$/).test(this.side.tokens[head].tag) &&
      auxiliary !== 'have'
    );
  }

  private isPronoun(token: number): boolean {
    return THIRD_PERSON.has(this.side.tokens[token].word.toLowerCase());
  }

  private tie(dependents: number[], governors: number[], kind: TieKind): void {
    for (const dependent of dependents) for (const governor of governors) this.ties.push({ dependent, governor, kind });
  }
}
