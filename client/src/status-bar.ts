import { MarkdownString, StatusBarAlignment, ThemeColor, window, type StatusBarItem } from 'vscode';
import type { Progress } from '../../server/src/protocol/labelling';
import { counted, formatCount } from '../../server/src/protocol/wording';
import type { Api, LabellingState } from './api';
import { changeDetector } from './change-detector';
import { editorsOf } from './corpus-editors';
import { ACTION_KEYS, choicesFor } from './labelling/keys';
import { ORDER_NAMES } from './labelling/questions';

function keyTable({ task }: Progress): MarkdownString {
  const keys = [...choicesFor(task).map(({ digit, title }) => ({ key: digit, title })), ...ACTION_KEYS];
  const rows = keys.map(({ key, title }) => `| \`${key}\` | ${title} |`);
  return new MarkdownString(['| Key | Does |', '| :-: | :-- |', ...rows, '| `Esc` | back to typing |'].join('\n'));
}

function showMode(item: StatusBarItem, { isOn }: LabellingState, progress: Progress): void {
  item.text = isOn ? '$(record-keys) Labelling · Esc to type' : '$(play) Start labelling';
  item.tooltip = isOn ? keyTable(progress) : 'Label each pair with one key';
  item.accessibilityInformation = { label: isOn ? 'Labelling. Press Escape to type.' : 'Start labelling' };
  item.command = isOn ? 'rte.stopLabelling' : 'rte.startLabelling';
  item.backgroundColor = isOn ? new ThemeColor('statusBarItem.warningBackground') : undefined;
}

function showQueue(item: StatusBarItem, { task, order }: Progress): void {
  item.text = `${task.join(' + ')} · ${ORDER_NAMES[order].label.toLowerCase()}`;
  item.tooltip = 'Choose the task and the order';
  item.command = 'rte.chooseQueue';
}

function showProgress(item: StatusBarItem, { pairs, done, waiting, suggestions, isBusy }: Progress): void {
  const figures = [done, pairs].map(formatCount).join(' / ');
  const rest = waiting === pairs - done ? '' : ` · ${formatCount(waiting)} waiting`;
  item.text = `$(${isBusy ? 'sync~spin' : 'checklist'}) ${figures}${rest}${suggestions === 'always' ? '' : ' $(eye-closed) blind'}`;
  item.tooltip = `${counted(done, 'pair')} done, ${counted(waiting, 'pair')} waiting. Suggestions: ${suggestions}.`;
  item.command = 'rte.showCorpusView';
}

export function registerStatusBar({ context, labelling }: Api): void {
  const items = ['Mode', 'Queue', 'Progress'].map((name, index) => {
    const item = window.createStatusBarItem(`rte.${name.toLowerCase()}`, StatusBarAlignment.Left, -index);
    item.name = `RTE ${name}`;
    return item;
  });
  const [mode, queue, progress] = items;

  const hasChanged = changeDetector();
  function update(): void {
    const { state } = labelling;
    const isInSight = state && (editorsOf(state.document).length > 0 || !window.activeTextEditor);
    const now = isInSight ? state.progress : undefined;
    if (hasChanged(items, !now)) items.forEach((item) => (now ? item.show() : item.hide()));
    if (!state || !now) return;
    if (hasChanged(mode, [state.isOn, now.task])) showMode(mode, state, now);
    if (hasChanged(queue, [now.task, now.order])) showQueue(queue, now);
    if (hasChanged(progress, now)) showProgress(progress, now);
  }

  context.subscriptions.push(...items, labelling.onDidChange(update), window.onDidChangeVisibleTextEditors(update));
}
