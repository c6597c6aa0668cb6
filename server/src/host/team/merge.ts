import { resolve } from 'node:path';
import { merge } from '../../corpus/merge/merge';
import { some } from '../../exchange/table';
import { quote } from '../../format/problem';
import type { MergeJob } from '../../protocol/team';
import { counted } from '../../protocol/wording';
import type { Inputs } from './inputs';
import type { Outcome } from './outcome';

export async function runMerge({ inputs: paths, output, ignoreText }: MergeJob, inputs: Inputs): Promise<Outcome> {
  const files = [];
  for (const name of paths) files.push({ name, ...(await inputs.document(name)) });
  const { text, report, corpus } = merge(files, { ignoreText });
  const amends =
    output !== undefined &&
    files.some((file) => file === corpus && !file.isImported && resolve(file.name) === resolve(output));
  const { pairs, newPairs, newVotes, revisedVotes, disputes, againstConfirmed, findings } = report;
  if (againstConfirmed.length > 0) {
    inputs.warn(
      `New votes go against the confirmed gold of ${some(againstConfirmed.map(quote))}. Delete "confirmed" there to reopen them.`,
    );
  }
  return {
    outputs: [{ path: output, content: text, amends }],
    summary: `Merged ${counted(newVotes, 'new vote')}, ${revisedVotes} revised, and ${counted(newPairs, 'new pair')}. ${counted(disputes, 'open dispute')} in ${counted(pairs, 'pair')}.`,
    report,
    findings,
  };
}
