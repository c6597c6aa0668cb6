import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PairView } from '../../../../server/src/protocol/views';
import { formatCount } from '../../../../server/src/protocol/wording';
import { Withheld } from '../shared/notices';
import { Ballots, Fields } from './ballots';
import { Differences } from './differences';
import type { PairState } from './messages';
import { Suggestion } from './opinion';
import { Sentences } from './sentences';

const UNMARKED = { links: [], unsupported: [] };

export function Pair({ pair, reading }: { pair: PairView; reading: PairState['reading'] }): VNode {
  const [lit, light] = useState<number | null>(null);
  const shown = reading?.status === 'shown' ? reading : undefined;
  const { links, unsupported } = shown ?? UNMARKED;
  const { t, h, language, ref } = pair;
  return (
    <>
      <header class="fields">
        <h1>
          Pair {formatCount(pair.number)}{' '}
          <span class="muted">
            of {formatCount(pair.pairs)}
            {ref.id !== null && [' · ', <bdi>{ref.id}</bdi>]}
          </span>
        </h1>
        <Fields fields={pair.fields} />
      </header>
      <Sentences {...{ t, h, language, links, unsupported, lit, light }} isRoomy={!pair.hiddenBy} />
      {pair.ballots.length > 0 && <Ballots pair={pair} />}
      {shown && (
        <div class="panels">
          <Differences h={h} reading={shown} lit={lit} light={light} />
          <Suggestion reading={shown} />
        </div>
      )}
      {reading && reading.status !== 'shown' && <Withheld part={reading} />}
      {!reading && <p class="muted">Reading the pair…</p>}
    </>
  );
}
