import type { Diagnostic } from 'vscode-languageserver-types';
import type { Work } from './teacher';

/** What an open file tells the editor of its own accord. */
export interface Listener {
  diagnostics(uri: string, version: number, diagnostics: Diagnostic[]): void;
  /** Something has changed with no edit; with `hints`, the inlay hints have too. */
  refresh(uri: string, hints: boolean): void;
  /** Shows the progress of work that turns out to be long. */
  watch<T>(title: string, work: (report: NonNullable<Work['report']>) => Promise<T>, onCancel: () => void): Promise<T>;
  error(error: unknown): void;
}
