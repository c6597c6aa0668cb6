/** A round bracket would end the word in a bracketed tree. */
export const escapeBrackets = (word: string): string => word.replaceAll('(', '-LRB-').replaceAll(')', '-RRB-');

/** The treebank's form of a word: one kind of bracket, of quotation mark and of apostrophe, and no invisible marks. */
export function treebankSpelling(word: string): string {
  if (/^[A-Za-z\d.,]+$/.test(word)) return word;
  if (/^[([{]$|^-L[SC]B-$/.test(word)) return '-LRB-';
  if (/^[)\]}]$|^-R[SC]B-$/.test(word)) return '-RRB-';
  if (/^(``|''|[“”„«»‘`])$/.test(word)) return '"';
  const visible = word.normalize().replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '') || word;
  return escapeBrackets(visible.replace(/[’ʼ]/g, "'"));
}
