import { languages, TabInputWebview, window, type TextDocument, type TextEditor } from 'vscode';

/** Not every scheme: the old side of a diff would get doubts and labels of its own. */
export const CORPUS_SELECTOR = ['file', 'untitled'].map((scheme) => ({ language: 'rte', scheme }));

export const isCorpus = (document: TextDocument): boolean => languages.match(CORPUS_SELECTOR, document) > 0;

export const editorsOf = (document: TextDocument): TextEditor[] =>
  window.visibleTextEditors.filter((editor) => editor.document === document);

export function isPairViewActive(): boolean {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  // The editor puts a prefix of its own before the view's type.
  return input instanceof TabInputWebview && input.viewType.endsWith('rte.pairView');
}
