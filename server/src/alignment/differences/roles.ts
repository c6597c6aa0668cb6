import type { AlignedSentence, Alignment, Link } from '../alignment';
import { headOf, single, tokensWith } from '../sentence';
import { verbRoleOf } from '../verb-roles';
import { exchanged, type Found } from './edit';

/** Shared phrases that play another part for the same verb. */
export function roleDifferences(alignment: Alignment): Found[] {
  const { t, h } = alignment;
  const agents = { t: agentsOf(t), h: agentsOf(h) };
  const moved = new Map<string, Link>();
  const found = new Map<number, Found>();
  for (const link of alignment.links.filter(({ similarity }) => similarity > 0)) {
    const [i, j] = [headOf(t, link.t), headOf(h, link.h)];
    const [inT, inH] = [verbRoleOf(t, i), verbRoleOf(h, j)];
    const [verbT, verbH] = [t.governors[i], h.governors[j]];
    if (!inT || !inH || inT === inH || t.links[verbT] !== h.links[verbH]) continue;
    const isSameVerb = t.tokens[verbT].lemma === h.tokens[verbH].lemma;
    if (!isSameVerb && !t.links[verbT]?.similarity) continue;
    const other = moved.get(`${verbT} ${verbH} ${inH} ${inT}`);
    moved.set(`${verbT} ${verbH} ${inT} ${inH}`, link);
    const [agentT, agentH] = [agents.t.get(verbT), agents.h.get(verbH)];
    // Two phrases have changed places, or the one that acts on one side is acted on by another on the other.
    if (other) found.set(verbT, exchanged(link.t, other.h, 'roles'));
    else if (
      isSameVerb &&
      [inT, inH].sort().join() === 'agent,patient' &&
      agentT !== undefined &&
      agentH !== undefined
    ) {
      found.set(verbT, exchanged(single(agentT), single(agentH), 'roles'));
    }
  }
  return [...found.values()];
}

const agentsOf = (side: AlignedSentence): Map<number, number> =>
  new Map(
    tokensWith(side, 'content')
      .filter((i) => verbRoleOf(side, i) === 'agent')
      .map((i) => [side.governors[i], i]),
  );
