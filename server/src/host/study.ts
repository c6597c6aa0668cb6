// The models' work over a whole file. The editor runs it in the background, and `rte check` runs it to its end.
import { group, sort } from 'd3-array';
import type { Steps } from '../entailment/steps';
import type { Entry } from '../features/entry';
import type { Context } from '../features/gate';
import { isDoubtable } from '../features/problems/doubts';
import { orderOf, poolOf } from '../features/queue';
import type { FileModels } from './file-models';
import { runInSlices } from './slices';
import type { Work } from './teacher';

/** True if any verdict may have changed. */
export function learnLabels({ file }: Context, models: FileModels, work: Work): Promise<boolean> {
  const learns = file.editorSettings.learning && file.settings.suggestions !== 'never';
  return models.teacher.teach(learns ? file.entries : [], work);
}

/** Judges the pairs whose labels could be doubted, and those that the queue ranks. */
export async function judgeFile(context: Context, models: FileModels, work: Work): Promise<void> {
  const stale = await runInSlices(stalePairs(context, models), work.signal);
  if (stale) await models.judgeAll(stale, work);
  if (!work.signal?.aborted) models.forgetAllBut(context.file.entries);
}

/** The oldest opinions come first, so that work which each new label cuts short still gets round the file. */
function* stalePairs(context: Context, models: FileModels): Steps<Entry[]> {
  const { file, gate } = context;
  const { entries } = file;
  const order = orderOf(file);
  const stale = new Map<number, Entry>();
  const consider = (entry: Entry): void => {
    if (gate.shows(entry) && models.ageOf(entry) > 0) stale.set(entry.hash, entry);
  };
  if (order === 'least-sure') for (const index of poolOf(context)) consider(entries[index]);
  for (let index = 1; index < entries.length && (file.editorSettings.doubts || order === 'doubted'); index++) {
    if (index % 100 === 0) yield;
    if (isDoubtable(entries[index])) consider(entries[index]);
  }
  const byAge = group(stale.values(), (entry) => models.ageOf(entry));
  return sort(byAge, ([age]) => -age).flatMap(([, alike]) => alike);
}
