// Users' text must stay text. A zero-width space breaks the editor's markup without changing what is read.
const BREAK = '\u200b';

/** For pick lists, the status bar and messages, which draw `$(icon)` and follow `[links](command:…)`. */
export const plainText = (text: string): string => text.replaceAll('$(', `$${BREAK}(`).replaceAll('](', `]${BREAK}(`);
