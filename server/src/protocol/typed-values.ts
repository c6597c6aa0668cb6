// Shares and lists as people type them, into a flag or into a box in the editor.

/** `20%` or `0.2`. */
export function readShare(text: string): number | undefined {
  const [, digits, percent] = /^\s*(\d*\.?\d+)\s*(%?)\s*$/.exec(text) ?? [];
  const share = Number(digits) / (percent ? 100 : 1);
  return share <= 1 ? share : undefined;
}

/** The sizes of train, dev and test, such as `80,10,10`. */
export function readShares(text: string): number[] | undefined {
  const shares = text
    .split(/[\s,/:%]+/)
    .filter(Boolean)
    .map(Number);
  return shares.length === 3 && shares.every((share) => share >= 0 && share < Infinity) && shares.some(Boolean)
    ? shares
    : undefined;
}

/** The items of a typed list. Blanks part them only where no comma does, so "Ana Silva, Bo" is two. */
export function itemsIn(text: string): string[] {
  const items = text.split(/[,;]/.test(text) ? /[,;]/ : /\s/);
  return items.map((item) => item.trim()).filter(Boolean);
}
