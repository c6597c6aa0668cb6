import { hashString, mixHash } from '../../support/hash';

const MAX_ATOMS = 4;

/** Turns atoms, the numbers that describe a decision, into hashed features: one for each combination that is listed. */
export class Templates {
  /** The caller fills these, in the order of their names, before asking for keys. */
  readonly atoms: Int32Array;
  private readonly keys: Int32Array;
  /** For each template, pairs of an atom's index and its multiplier. */
  private readonly terms: Int32Array;

  /** `combinations` is blank-separated, such as "word word+tag". */
  constructor(atomNames: readonly string[], combinations: string) {
    const templates = combinations.trim().split(/\s+/);
    this.atoms = new Int32Array(atomNames.length);
    this.keys = new Int32Array(templates.length);
    this.terms = new Int32Array(templates.length * MAX_ATOMS * 2);
    templates.forEach((template, row) => {
      template.split('+').forEach((name, column) => {
        if (column === MAX_ATOMS || !atomNames.includes(name)) throw new Error(`bad feature template ${template}`);
        const multiplier = mixHash(hashString(template), column) | 1;
        this.terms.set([atomNames.indexOf(name), multiplier], (row * MAX_ATOMS + column) * 2);
      });
    });
  }

  /** The result is overwritten by the next call. No key is 0. */
  features(): Int32Array {
    const { atoms, keys, terms } = this;
    for (let row = 0, at = 0; row < keys.length; row++, at += MAX_ATOMS * 2) {
      const sum =
        Math.imul(atoms[terms[at]] + 0x3c6ef372, terms[at + 1]) +
        Math.imul(atoms[terms[at + 2]], terms[at + 3]) +
        Math.imul(atoms[terms[at + 4]], terms[at + 5]) +
        Math.imul(atoms[terms[at + 6]], terms[at + 7]);
      keys[row] = sum | 0 || 1;
    }
    return keys;
  }
}

/** Every "position.field", position by position. */
export function atomNames(positions: string, fields: string): string[] {
  return positions.split(' ').flatMap((position) => fields.split(' ').map((name) => `${position}.${name}`));
}
