import { max, sum } from 'd3-array';
import type { VNode } from 'preact';
import type { CorpusCounts, Group, NamedGroup } from '../../../../server/src/protocol/views';
import { formatCount } from '../../../../server/src/protocol/wording';
import { percent } from '../shared/percent';
import { Bar, GroupButton } from './parts';

const totalOf = (groups: Group[]): number => sum(groups, (group) => group.count);

function Shares({ groups, total = totalOf(groups) }: { groups: NamedGroup[]; total?: number }): VNode {
  return (
    <div class="bars">
      {groups.map((group) => (
        <Bar key={group.title} group={group} name={group.name} share={group.count / total}>
          {formatCount(group.count)} <span class="share muted">{percent(group.count / total)}</span>
        </Bar>
      ))}
    </div>
  );
}

export function Progress({ pairs, task, progress, disputes }: CorpusCounts): VNode {
  const done = totalOf(progress.slice(0, -1));
  return (
    <>
      <p>
        <span class="headline">{percent(done / pairs)}</span>{' '}
        <span class="muted">
          {formatCount(done)} of {formatCount(pairs)} done for {task.join(', ')}
        </span>
      </p>
      <Shares groups={disputes.count > 0 ? [...progress, disputes] : progress} total={pairs} />
    </>
  );
}

export function Balance({ balance }: CorpusCounts): VNode {
  const used = balance.filter(({ values }) => totalOf(values) > 0);
  if (used.length === 0) return <p class="muted">No pair has a label yet.</p>;
  return (
    <>
      {used.map(({ label, values }) => (
        <div key={label}>
          <h3 class="muted">{label}</h3>
          <Shares groups={values} />
        </div>
      ))}
    </>
  );
}

export function Generality({ table, byGenerality: { broad, strict } }: CorpusCounts): VNode {
  const cells = table.flatMap((row) => row.cells);
  const largest = max(cells, (cell) => cell.count) ?? 0;
  if (largest === 0) return <p class="muted">No pair has both an entails and a general label yet.</p>;
  return (
    <>
      <div class="scroller">
        <table class="grid">
          <thead>
            <tr>
              <th scope="col">entails</th>
              {table[0].cells.map(({ name }) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.map((row) => (
              <tr key={row.name}>
                <th scope="row">{row.name}</th>
                {row.cells.map((cell) => (
                  <td style={{ '--share': `${Math.sqrt(cell.count / largest) * 38}%` }}>
                    <GroupButton group={cell} class="cell">
                      {formatCount(cell.count)}
                    </GroupButton>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <h3>Entailment by generality</h3>
      <div class="tiles">
        <Tile group={broad} rule="entails: yes, general: H" />
        <Tile group={strict} rule="and kind includes semantic" />
      </div>
    </>
  );
}

function Tile({ group, rule }: { group: NamedGroup; rule: string }): VNode {
  return (
    <GroupButton group={group} class="tile">
      <span>
        <span class="headline">{formatCount(group.count)}</span> {group.name}
      </span>
      <span class="muted">{rule}</span>
    </GroupButton>
  );
}
