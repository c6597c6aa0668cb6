import { damagedFile, type Container, type Sections } from './container';
import { hashString } from './hash';

const utf8 = new TextDecoder('utf8', { ignoreBOM: true });

/** Distinct strings numbered from 0. It is searched in its stored form, so that a vocabulary needs no time to load. */
export class StringTable {
  private constructor(
    /** All strings in UTF-8, end to end. */
    private readonly bytes: Uint8Array,
    private readonly starts: Uint32Array,
    /** Open addressing; a slot holds an id plus one, or 0. */
    private readonly slots: Uint32Array,
  ) {}

  static of(strings: readonly string[]): StringTable {
    const starts = new Uint32Array(strings.length + 1);
    const slots = new Uint32Array(Math.ceil(strings.length * 1.5) + 1);
    strings.forEach((text, id) => {
      starts[id + 1] = starts[id] + Buffer.byteLength(text);
      let slot = (hashString(text) >>> 0) % slots.length;
      while (slots[slot] !== 0) slot = (slot + 1) % slots.length;
      slots[slot] = id + 1;
    });
    const bytes = Buffer.alloc(starts[strings.length]);
    strings.forEach((text, id) => bytes.write(text, starts[id]));
    return new StringTable(bytes, starts, slots);
  }

  static read(container: Container, name: string): StringTable {
    const starts = container.section(`${name}.starts`, 'Uint32Array');
    const slots = container.section(`${name}.slots`, 'Uint32Array');
    // A search ends at an empty slot.
    if (starts.length === 0 || !slots.includes(0)) throw damagedFile();
    return new StringTable(container.section(`${name}.bytes`, 'Uint8Array'), starts, slots);
  }

  sections(name: string): Sections {
    return { [`${name}.bytes`]: this.bytes, [`${name}.starts`]: this.starts, [`${name}.slots`]: this.slots };
  }

  get size(): number {
    return this.starts.length - 1;
  }

  at(id: number): string {
    return utf8.decode(this.bytes.subarray(this.starts[id], this.starts[id + 1]));
  }

  /** -1 for a string that is not in the table. */
  indexOf(text: string): number {
    const { slots } = this;
    for (let slot = (hashString(text) >>> 0) % slots.length; slots[slot] !== 0; slot = (slot + 1) % slots.length) {
      if (this.holds(slots[slot] - 1, text)) return slots[slot] - 1;
    }
    return -1;
  }

  private holds(id: number, text: string): boolean {
    const start = this.starts[id];
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > 0x7f) return this.at(id) === text;
      if (this.bytes[start + i] !== code) return false;
    }
    return this.starts[id + 1] === start + text.length;
  }
}
