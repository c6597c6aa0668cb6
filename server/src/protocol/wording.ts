// How numbers and the user's text are written, by the server, the command and the editor alike.

export const formatCount = (count: number): string => count.toLocaleString('en');

/** "1 pair", "1,200 pairs". */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** 0.63 is "63.0". A share of nothing is "NaN". */
export const inPercent = (share = NaN): string => (100 * share).toFixed(1);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** On one line, and cut between characters. */
export function shortened(text: string, length: number): string {
  const letters = [...text.slice(0, 4 * length).replace(/\s+/g, ' ')];
  const isCut = letters.length > length || text.length > 4 * length;
  return isCut ? `${letters.slice(0, length).join('').trimEnd()}…` : letters.join('');
}

/** Keeps the user's text as text within a line of Markdown: no emphasis, tag, link, bare address or icon. */
export function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>&~|#$@]|(?<=[$\]])\(|:(?=\S)|(?<=www)\./gi, '\\$&');
}

// The client may import only from this folder.
export { messageOf } from '../support/errors';
