import type { Api } from '../api';
import { registerCommand } from '../commands';
import { CorpusPresenter } from './corpus-view';
import { PairPresenter } from './pair-view';

export function registerViews(api: Api): void {
  const [pair, corpus] = [new PairPresenter(api), new CorpusPresenter(api)];
  registerCommand(api.context, 'rte.showPairView', () => pair.panel.show());
  registerCommand(api.context, 'rte.showCorpusView', () => corpus.panel.show());
}
