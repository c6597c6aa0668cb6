import { CodeActionTriggerKind, MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver';
import { APPLY_FIX_COMMAND, editsOfFix, quickFixes, type FixArgument } from '../features/quick-fixes';
import type { Workspace } from '../host/workspace';
import type { Editor } from './editor';

export function registerFixes(connection: Connection, workspace: Workspace, editor: Editor): void {
  connection.onCodeAction(({ textDocument, range, context }) => {
    const open = workspace.get(textDocument.uri);
    return open ? quickFixes(open, range, context.triggerKind !== CodeActionTriggerKind.Automatic) : null;
  });

  /** The client refuses an edit for a version that it has left behind, and the fix is then worked out again. */
  async function apply(fix: FixArgument): Promise<boolean> {
    const { uri } = fix;
    for (let refused: number | undefined; ;) {
      const open = workspace.get(uri);
      const edits = open && open.file.version !== refused && editsOfFix(open, fix);
      if (!edits) return false;
      const { version } = open.file;
      const edit = editor.capabilities.workspace?.workspaceEdit?.documentChanges
        ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
        : { changes: { [uri]: edits } };
      if ((await connection.workspace.applyEdit(edit)).applied) return true;
      refused = version;
    }
  }

  connection.onExecuteCommand(async ({ command, arguments: [fix] = [] }) => {
    if (command !== APPLY_FIX_COMMAND || !fix || (await apply(fix as FixArgument))) return;
    const message = 'Nothing was changed: the pair is no longer as it was when this fix was offered.';
    await connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
  });
}
