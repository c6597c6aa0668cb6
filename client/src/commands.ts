import { commands, window, type ExtensionContext } from 'vscode';
import { messageOf } from '../../server/src/protocol/wording';
import { plainText } from './plain-text';

export function showError(error: unknown): void {
  void window.showErrorMessage(plainText(messageOf(error)));
}

/** Registers a command whose failure is shown as plain text. */
export function registerCommand<Args extends unknown[]>(
  context: ExtensionContext,
  id: string,
  run: (...args: Args) => unknown,
): void {
  const guarded = async (...args: Args): Promise<void> => {
    try {
      await run(...args);
    } catch (error) {
      showError(error);
    }
  };
  context.subscriptions.push(commands.registerCommand(id, guarded));
}
