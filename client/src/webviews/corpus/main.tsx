import { render, type VNode } from 'preact';
import type { Suggested } from '../../../../server/src/protocol/views';
import { counted } from '../../../../server/src/protocol/wording';
import { useHostState } from '../shared/host';
import { Notice, Withheld } from '../shared/notices';
import { Agreement } from './agreement';
import { Balance, Generality, Progress } from './counts';
import { Accuracy, Rules } from './learning';
import type { CorpusState } from './messages';
import { PairList } from './pair-list';
import { Card, Listed, Loaded } from './parts';
import { ShortcutBars } from './shortcuts';
import '../shared/base.css';
import './corpus.css';

function ifShown<T>(draw: (part: T) => VNode): (part: Suggested<T>) => VNode {
  return (part) => (part.status === 'shown' ? draw(part) : <Withheld part={part} />);
}

function CorpusPage(): VNode {
  const { file, counts, agreement, shortcuts, learning, list } = useHostState<CorpusState>();
  if (file === undefined) return <Notice title="Corpus view">Loading…</Notice>;
  if (file === null) return <Notice title="No corpus is open">Open an .rte file to see its figures here.</Notice>;
  const pairs = counts && 'value' in counts ? counts.value.pairs : undefined;
  if (pairs === 0) return <Notice title={file}>This file has no pairs yet. Type one, or import a spreadsheet.</Notice>;
  return (
    <div class="page">
      <main>
        <h1>
          <bdi>{file}</bdi> {pairs && <span class="muted">· {counted(pairs, 'pair')}</span>}
        </h1>
        <p class="muted">Select a bar or a figure to list its pairs.</p>
        <Listed value={list?.group.title}>
          <div class="cards">
            <Card title="Progress">
              <Loaded part={counts}>{Progress}</Loaded>
            </Card>
            <Card title="Label balance">
              <Loaded part={counts}>{Balance}</Loaded>
            </Card>
            <Card title="Entails × general">
              <Loaded part={counts}>{Generality}</Loaded>
            </Card>
            <Card title="Agreement">
              <Loaded part={agreement}>{(labels) => <Agreement labels={labels} />}</Loaded>
            </Card>
            <Card title="Shortcuts in the data">
              <Loaded part={shortcuts}>{ifShown(ShortcutBars)}</Loaded>
            </Card>
            <Card title="The model’s accuracy as labels grow">
              <Loaded part={learning}>{ifShown(Accuracy)}</Loaded>
            </Card>
            <Card title="Rewrite rules learned">
              <Loaded part={learning}>{ifShown(Rules)}</Loaded>
            </Card>
          </div>
        </Listed>
      </main>
      {list && <PairList key={list.group.title} {...list} />}
    </div>
  );
}

render(<CorpusPage />, document.body);
