import { analysePair } from '../../../server/src/alignment/analyse';
import { phraseOf } from '../../../server/src/alignment/sentence';
import { loadResources } from '../../../server/src/host/resources';

export const english = loadResources().resources;

export const analyse = (t, h, options?) => analysePair({ t, h }, english, options);

/** Anchors or differences as "devours > eats: hypernym up". */
export const listed = (analysis, items) =>
  items.map(({ t, h, relation, arrow }) =>
    `${t ? phraseOf(analysis.t, t) : ''} > ${h ? phraseOf(analysis.h, h) : ''}: ${relation} ${arrow ?? ''}`.trim(),
  );
