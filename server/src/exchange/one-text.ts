// doccano and Prodigy show one text and give it tags, so a pair is folded into that shape and out of it again.
import { isLabelName } from '../format/labels';
import { LABEL_NAMES } from '../protocol/labels';
import { usualSides } from './column-names';
import { textOf, type Cells } from './table';

const shown = (t: string, h: string): string => `T: ${t}\nH: ${h}`;

/** `text` shows both sides, which are also kept apart. The gold labels leave the cells, as tags. */
export function fold(row: Cells): { cells: Cells; tags: string[] } {
  const [t, h] = ['text', 'hypothesis'].map((side) => textOf(row.get(side)));
  const cells = new Map(row).set('text', shown(t, h)).set('premise', t);
  const tags = LABEL_NAMES.flatMap((label) => {
    const values = textOf(row.get(label)).split(', ').filter(Boolean);
    cells.delete(label);
    return values.map((value) => tagOf(label, value));
  });
  return { cells, tags };
}

export const tagOf = (label: string, value: string): string => (label === 'entails' ? value : `${label}=${value}`);

/** Gives a row its two sides, where `text` holds them both. */
export function unfoldText(cells: Cells): void {
  const text = textOf(cells.get('text'));
  const sides = usualSides([...cells.keys()].filter((column) => column !== 'text'));
  if (sides) {
    if (text === shown(textOf(cells.get(sides[0])), textOf(cells.get(sides[1])))) cells.delete('text');
    return;
  }
  const opening = /^(?:t|text|premise):\s*/i.exec(text)?.[0];
  const parts = text.slice(opening?.length).split(opening ? /\s(?:h|hypothesis):/i : / \[SEP\] | \|\|\| /);
  if (parts.length === 2 && !cells.has('hypothesis'))
    cells.set('text', parts[0].trim()).set('hypothesis', parts[1].trim());
}

/** Puts tags into the columns of their labels. */
export function unfoldTags(cells: Cells, tags: readonly string[]): void {
  for (const tag of tags) {
    const [, name = '', value] = /^(\w+)=(.*)$/.exec(tag) ?? [];
    const [label, text] = isLabelName(name) ? [name, value] : ['entails', tag];
    const before = textOf(cells.get(label));
    cells.set(label, before === '' || before === text ? text : `${before}|${text}`);
  }
}
