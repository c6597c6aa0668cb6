import { basename } from 'node:path';
import { Uri, window, type TextDocument } from 'vscode';
import type { Api } from '../api';
import { isCorpus } from '../corpus-editors';

export const stemOf = (path: string): string => basename(path).replace(/\.\w+(?:\.gz)?$/, '');

export const beside = (path: string, name: string): Uri => Uri.joinPath(Uri.file(path), '..', name);

export function activeCorpus({ labelling }: Api): TextDocument | undefined {
  const active = window.activeTextEditor?.document;
  const document = active && isCorpus(active) ? active : labelling.state?.document;
  return document?.isClosed ? undefined : document;
}

/** The corpus that a command is about: the one picked in a menu, or else the active one. */
export function corpusPath(api: Api, picked: unknown): string {
  if (picked instanceof Uri && picked.scheme === 'file') return picked.fsPath;
  const document = activeCorpus(api);
  if (!document) throw new Error('Open an .rte file first.');
  if (document.isUntitled) throw new Error('Save this file first, so that the results have a folder to go to.');
  return document.fileName;
}
