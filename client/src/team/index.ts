import type { Api } from '../api';
import { registerCommand } from '../commands';
import { agreementCommand } from './agree';
import { exportPairs } from './export';
import { importPairs } from './import';
import { mergeCopies } from './merge';
import { releaseCorpus } from './release';
import { splitCorpus } from './split';

export function registerTeamCommands(api: Api): void {
  const commands: Record<string, (api: Api, picked: unknown) => Promise<void>> = {
    'rte.import': importPairs,
    'rte.export': exportPairs,
    'rte.split': splitCorpus,
    'rte.merge': mergeCopies,
    'rte.agree': agreementCommand(api),
    'rte.release': releaseCorpus,
  };
  for (const [id, command] of Object.entries(commands))
    registerCommand(api.context, id, (picked) => command(api, picked));
}
