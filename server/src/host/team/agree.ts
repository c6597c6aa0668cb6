import { agreementOf, groupedBy, type Agreement } from '../../corpus/agreement';
import { agreementReport } from '../../corpus/agreement-report';
import { senseAgreement } from '../../corpus/sense-agreement';
import { quote } from '../../format/problem';
import { readSettings } from '../../format/settings';
import type { AgreeJob } from '../../protocol/team';
import { InputError } from '../../support/errors';
import type { Inputs } from './inputs';
import type { Outcome } from './outcome';

export async function runAgree({ input, by, latest }: AgreeJob, inputs: Inputs): Promise<Outcome> {
  const { settings, pairs } = await inputs.corpus(input, 'lenient');
  const { machines } = readSettings(settings);
  const agreement = agreementOf(pairs, machines, { latest });
  const byGenerality = senseAgreement(pairs, machines, { latest });
  const grouped = by === undefined ? [] : [...groupedBy(pairs, by)];
  if (by !== undefined && grouped.every(([value]) => value === ''))
    throw new InputError(`${input}: no pair has a field ${quote(by)}`);
  const groups = grouped.map(([value, group]): [string, Agreement] => [
    value,
    agreementOf(group, machines, { latest }),
  ]);
  return {
    outputs: [],
    summary: agreementReport(agreement, byGenerality, by, groups),
    report: {
      ...agreement,
      byGenerality,
      votes: latest ? 'latest' : 'first',
      ...(by !== undefined && { by, groups: Object.fromEntries(groups) }),
    },
  };
}
