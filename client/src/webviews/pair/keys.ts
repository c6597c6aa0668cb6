type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'repeat'>;

/** The digit or Latin letter that a press stands for. A held key counts once, and a chord is the editor's. */
export function plainKey({ key, code, ctrlKey, metaKey, altKey, shiftKey, repeat }: KeyPress): string | undefined {
  if (ctrlKey || metaKey || altKey || repeat) return undefined;
  if (/^\d$/.test(key)) return key;
  if (shiftKey) return undefined;
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // AZERTY has other characters on its digits, and other scripts have no Latin letters: there the key's place counts.
  return (/^\p{L}$/u.test(key) ? /^(?:Digit|Key)(.)$/ : /^Digit(.)$/).exec(code)?.[1].toLowerCase();
}
