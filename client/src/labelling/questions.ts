import { QuickPickItemKind, window, type QuickPickItem } from 'vscode';
import type { Progress, Queue } from '../../../server/src/protocol/labelling';
import { LABEL_VALUES, type LabelName } from '../../../server/src/protocol/labels';
import { isOrderHidden, ORDERS, type Order } from '../../../server/src/protocol/settings';
import { inAskingOrder, KINDS, QUESTIONS, type Labels } from './keys';

const MEANINGS = new Map([
  ['yes', 'a reader of T would take H to be true'],
  ['no', 'H does not follow'],
  ['neutral', 'no, though H could be true'],
  ['contradiction', 'no, and H cannot be true'],
  ['H', 'H has a broader word, or drops a restriction'],
  ['T', 'T has a broader word, or lacks a restriction'],
  ['same', 'no difference in breadth'],
  ['mixed', 'broader in one place, narrower in another'],
  ['neither', 'H is another fact'],
  ['semantic', 'a word is replaced'],
  ['syntactic', 'a phrase is added, dropped or moved'],
  ['implication', 'a fact is inferred'],
]);

export const ORDER_NAMES: Record<Order, { label: string; description: string }> = {
  file: { label: 'File order', description: 'unlabelled pairs, from top to bottom' },
  'least-sure': { label: 'Least sure first', description: 'unlabelled pairs that the model finds hardest' },
  doubted: { label: 'Doubted labels', description: 'labels that the model doubts; your answer confirms them' },
  disputes: { label: 'Disputes', description: 'pairs on which people differ; your answer becomes gold' },
  'needs-general': { label: 'Generality of entailments', description: 'pairs with entails: yes and no general' },
};

const TASKS: LabelName[][] = [
  ['entails'],
  ['general'],
  ['kind'],
  ['entails', 'general'],
  ['entails', 'kind'],
  ['general', 'kind'],
  ['entails', 'general', 'kind'],
];

/** Asks for each label in turn. Undefined if the annotator backs out. */
export async function askForLabels(task: readonly LabelName[]): Promise<Labels | undefined> {
  const labels: Labels = {};
  for (const name of inAskingOrder(task)) {
    if (name === 'kind' && labels.entails && labels.entails !== 'yes') return { ...labels, kind: null };
    const values = name === 'kind' ? KINDS : LABEL_VALUES[name];
    const items = values.map((label) => ({ label, description: MEANINGS.get(label) }));
    const picked = await window.showQuickPick(items, { title: name, placeHolder: QUESTIONS[name] });
    if (!picked) return undefined;
    labels[name] = picked.label;
  }
  return labels;
}

/** What is in use comes first, so that Enter keeps it. */
function pickFrom<T extends QuickPickItem>(items: T[], title: string, placeHolder: string): Thenable<T | undefined> {
  const separator = (label: string): T => ({ label, kind: QuickPickItemKind.Separator }) as T;
  const [inUse, others] = [items.filter(({ picked }) => picked), items.filter(({ picked }) => !picked)];
  return window.showQuickPick([separator('in use'), ...inUse, separator(''), ...others], { title, placeHolder });
}

export async function askForQueue(now: Progress | undefined): Promise<Queue | undefined> {
  const orders = ORDERS.filter((order) => !isOrderHidden(order, now?.suggestions ?? 'never')).map((order) => ({
    ...ORDER_NAMES[order],
    order,
    picked: order === now?.order,
  }));
  const order = (await pickFrom(orders, 'Order', 'Which pairs should come up?'))?.order;
  if (!order) return undefined;
  if (order === 'needs-general') return { order };
  const tasks = TASKS.map((task) => ({
    label: task.join(' + '),
    description: task.length === 1 ? QUESTIONS[task[0]] : undefined,
    task,
    picked: task.join() === inAskingOrder(now?.task ?? []).join(),
  }));
  const picked = await pickFrom(tasks, 'Task', 'Which labels should one key set?');
  return picked && { order, task: picked.task };
}

interface NoteBox {
  /** Puts the pair's note before whatever has been typed so far. Undefined if the annotator backs out. */
  edit: (note: string) => Promise<string | undefined>;
  close: () => void;
}

const LINE_BREAK = ' ⏎ ';

export function openNoteBox(): NoteBox {
  const box = window.createInputBox();
  Object.assign(box, { title: 'Note', prompt: 'An empty note removes the field.', ignoreFocusOut: true });
  let isClosed = false;
  const answer = new Promise<string | undefined>((resolve) => {
    const end = (text?: string): void => {
      isClosed = true;
      resolve(text?.replaceAll(LINE_BREAK, '\n'));
      box.dispose();
    };
    box.onDidAccept(() => end(box.value));
    box.onDidHide(() => end());
  });
  box.show();
  const edit = async (note: string): Promise<string | undefined> => {
    if (note === '') return answer;
    if (isClosed) return answer.then((typed) => (typed ? `${note} ${typed}` : undefined));
    box.value = `${note.replaceAll('\n', LINE_BREAK)} ${box.value}`;
    box.valueSelection = [box.value.length, box.value.length];
    return answer;
  };
  return { edit, close: () => void box.dispose() };
}
