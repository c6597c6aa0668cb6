import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LabelName } from '../../../../server/src/protocol/labels';
import type { PairView } from '../../../../server/src/protocol/views';
import { formatCount } from '../../../../server/src/protocol/wording';
import { ACTION_KEYS, choicesFor, inAskingOrder, QUESTIONS, type Action, type Choice } from '../../labelling/keys';
import { post, useKeptState } from '../shared/host';
import { plainKey } from './keys';
import type { PairMessage } from './messages';

/** These also work when there is no pair, as at the end of the queue. */
const MOVES: Action['name'][] = ['back', 'next', 'undo'];

/** A key can come before the view has caught up, so it names no pair. A click is meant for the pair that is shown. */
const perform = (action: Action, pair?: PairView): void =>
  post<PairMessage>({ type: 'perform', action, on: pair && { uri: pair.uri, ref: pair.ref } });

interface Draft {
  pair: PairView;
  text: string;
}

export function Controls({ pair, task }: { pair?: PairView; task: LabelName[] }): VNode {
  const [draft, setDraft] = useKeptState<Draft>();
  const act = (name: (typeof ACTION_KEYS)[number]['name'], on?: PairView): void => {
    if (name === 'note') setDraft(pair && { pair, text: pair.fields.note ?? '' });
    else perform({ name }, MOVES.includes(name) ? undefined : on);
  };

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key = draft ? undefined : plainKey(event);
      const action = ACTION_KEYS.find((each) => each.key === key);
      if (action) act(action.name);
      else if (key && /\d/.test(key)) perform({ name: 'label', choice: Number(key) });
      else return;
      event.preventDefault();
      // The editor would otherwise run the user's own binding for this key as well.
      event.stopPropagation();
    };
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  });

  if (draft) return <NoteForm {...draft} change={setDraft} />;
  const choices = choicesFor(task);
  const holds = ({ labels }: Choice): boolean =>
    Object.entries(labels).every(([name, value]) => (pair?.fields[name] ?? null) === value);
  return (
    <footer class="controls">
      <h2 id="question">
        {inAskingOrder(task)
          .map((name) => QUESTIONS[name])
          .join(' ')}
      </h2>
      <div role="group" aria-labelledby="question" class={choices.length > 5 ? 'many' : ''}>
        {choices.map((choice) => (
          <button
            class="button choice"
            aria-pressed={holds(choice)}
            disabled={!pair}
            onClick={() => perform({ name: 'label', choice: choice.labels }, pair)}
          >
            <kbd>{choice.digit}</kbd> {choice.title}
          </button>
        ))}
      </div>
      <div role="group" aria-label="Other actions">
        {ACTION_KEYS.filter(({ name }) => name !== 'labelOther' || task.length > 1).map(({ name, key, title }) => (
          <button class="button action" disabled={!pair && !MOVES.includes(name)} onClick={() => act(name, pair)}>
            <kbd>{key}</kbd> {title}
          </button>
        ))}
      </div>
    </footer>
  );
}

/** It stays with the pair that it was opened on, wherever the cursor goes. */
function NoteForm({ pair, text, change }: Draft & { change: (draft: Draft | undefined) => void }): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current!.focus({ preventScroll: true }), []);
  const close = (): void => change(undefined);
  const save = (event: Event): void => {
    event.preventDefault();
    perform({ name: 'setNote', text: field.current!.value }, pair);
    close();
  };
  return (
    <footer class="controls">
      <form onSubmit={save} onKeyDown={({ key, isComposing }) => key === 'Escape' && !isComposing && close()}>
        <label for="note">Note on pair {formatCount(pair.number)}</label>
        <textarea
          id="note"
          ref={field}
          dir="auto"
          value={text}
          onInput={({ currentTarget }) => change({ pair, text: currentTarget.value })}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && save(event)}
        />
        <button class="button action">
          <kbd>Enter</kbd> save
        </button>
        <button class="button action" type="button" onClick={close}>
          <kbd>Esc</kbd> cancel
        </button>
      </form>
    </footer>
  );
}
