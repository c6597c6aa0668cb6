// Each action as a step of the cursor. A question opens as its key is pressed, so that what is typed next goes into it.
import { commands, window } from 'vscode';
import type { LabelName } from '../../../server/src/protocol/labels';
import type { PairLocation } from '../../../server/src/protocol/pairs';
import type { Step } from './cursor';
import { choicesFor, type Action, type Labels } from './keys';
import { askForLabels, openNoteBox } from './questions';
import type { Session } from './session';

export function stepFor(action: Action, session: Session): Step {
  switch (action.name) {
    case 'label':
      return label(session, action.choice);
    case 'labelOther':
      return labelOther(session);
    case 'unsure':
    case 'skip':
      return onPair((pair) => session.answer(pair, { [action.name]: 'yes' }));
    case 'note':
      return note(session);
    case 'setNote':
      return onPair((pair) => setNote(session, pair, action.text));
    case 'back':
      return (pair) => session.back(pair);
    case 'next':
      return (pair) => session.forward(pair);
    case 'undo':
      return (pair) => undo(session, pair);
  }
}

function onPair(step: (pair: PairLocation) => Promise<PairLocation | null>): Step {
  return async (pair) => {
    if (pair) return step(pair);
    void window.showWarningMessage('No pair is selected, so that key did nothing. Click a pair, or go back.');
    return null;
  };
}

async function taskOf(session: Session): Promise<LabelName[]> {
  if (!session.progress) await session.fetchProgress();
  return session.progress?.task ?? [];
}

function label(session: Session, choice: number | Labels): Step {
  return onPair(async (pair) => {
    if (typeof choice !== 'number') return session.answer(pair, choice);
    const chosen = choicesFor(await taskOf(session)).find(({ digit }) => digit === choice);
    if (chosen) return session.answer(pair, chosen.labels);
    window.setStatusBarMessage(`$(warning) This task has no label on ${choice}`, 3000);
    return pair;
  });
}

function labelOther(session: Session): Step {
  const answer = taskOf(session).then(askForLabels);
  return onPair(async (pair) => {
    const labels = await answer;
    return labels ? session.answer(pair, labels) : pair;
  });
}

function note(session: Session): Step {
  const box = openNoteBox();
  const write = onPair(async (pair) => {
    const found = await session.file.move(pair.ref, 'here');
    const text = await box.edit(found?.fields.note ?? '');
    return text === undefined ? pair : setNote(session, pair, text);
  });
  return (pair) => write(pair).finally(box.close);
}

async function setNote({ file }: Session, { ref }: PairLocation, text: string): Promise<PairLocation> {
  const result = await file.label(ref, { note: text.trim() || null });
  if (!result) throw new Error(`That pair is no longer in the file, so this note was not written: ${text}`);
  return result.pair;
}

async function undo(session: Session, pair: PairLocation | null): Promise<PairLocation | null> {
  const ref = await session.file.undo();
  if (!ref) window.setStatusBarMessage('$(warning) There is no label to undo', 3000);
  return ref ? session.find(ref, 'here') : pair;
}

/** The editor's own undo, in its turn among the keys. */
export function undoEdit({ file }: Session): Step {
  return async (pair) => {
    const { editor } = file;
    if (!editor || editor !== window.activeTextEditor) return pair;
    await commands.executeCommand('undo');
    return (await file.pairOn(editor.selection.active.line))?.pair ?? null;
  };
}

export function addPair(session: Session): Step {
  return onPair(async ({ ref }) => {
    await session.file.show();
    return (await session.file.addPairBelow(ref))?.pair ?? null;
  });
}
