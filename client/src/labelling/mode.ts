// The mode in which plain keys label: the context key that their bindings test, and its marks in the text.
import { commands, OverviewRulerLane, Range, ThemeColor, window, type ExtensionContext, type TextEditor } from 'vscode';
import type { LabellingState } from '../api';
import { changeDetector } from '../change-detector';
import { ACTION_KEYS, choicesFor } from './keys';
import type { Sessions } from './sessions';

function legend({ progress }: LabellingState): string {
  const choices = choicesFor(progress?.task ?? []).map(({ digit, title }) => `${digit} ${title.replaceAll(',', '')}`);
  const actions = ACTION_KEYS.filter(({ name }) => name === 'unsure' || name === 'skip' || name === 'back');
  return [...choices, ...actions.map(({ key, title }) => `${key} ${title}`), 'Esc to type'].join(' · ');
}

export function registerMode(context: ExtensionContext, labelling: Sessions): void {
  const pairMark = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('rte.currentPairBackground'),
    borderColor: new ThemeColor('rte.currentPairBorder'),
    borderStyle: 'solid',
    borderWidth: '0 0 0 2px',
    overviewRulerColor: new ThemeColor('rte.currentPairBorder'),
    overviewRulerLane: OverviewRulerLane.Left,
  });
  const legendMark = window.createTextEditorDecorationType({
    after: { color: new ThemeColor('textLink.foreground'), fontStyle: 'italic' },
  });

  const hasChanged = changeDetector();
  function mark(editor: TextEditor): void {
    const { state } = labelling;
    const isMarked = state?.isOn && editor.document === state.document;
    if (!hasChanged(editor, isMarked && [state.document.version, state.pair?.range, legend(state)])) return;
    if (!isMarked || !state.pair) {
      for (const type of [pairMark, legendMark]) editor.setDecorations(type, []);
      return;
    }
    const { start, end } = state.pair.range;
    const { range, isEmptyOrWhitespace } = editor.document.lineAt(
      Math.min(end.line + 1, editor.document.lineCount - 1),
    );
    const after = { contentText: legend(state), margin: isEmptyOrWhitespace ? '0' : '0 0 0 2em' };
    editor.setDecorations(pairMark, [new Range(start.line, 0, end.line, 0)]);
    editor.setDecorations(legendMark, [{ range: range.with({ start: range.end }), renderOptions: { after } }]);
  }

  // A list of files and not a flag, which would lag behind a change of tab and swallow what is typed there.
  let lastFiles = '';
  function update(): void {
    window.visibleTextEditors.forEach(mark);
    const files = labelling.filesWithKeysOn;
    if (files.join() === lastFiles) return;
    lastFiles = files.join();
    void commands.executeCommand('setContext', 'rte.labelling', files);
  }

  context.subscriptions.push(
    pairMark,
    legendMark,
    labelling.onDidChange(update),
    window.onDidChangeVisibleTextEditors(update),
  );
}
