import { damagedFile, type Container, type Sections } from '../../support/container';

/** One list of integers for each id, stored end to end with one byte for each length. */
export class Lists {
  private readonly starts: Uint32Array;
  private readonly entries: Uint32Array;

  constructor(container: Container, name: string) {
    const lengths = container.section(`${name}.lengths`, 'Uint8Array');
    this.entries = container.section(`${name}.entries`, 'Uint32Array');
    this.starts = new Uint32Array(lengths.length + 1);
    for (let id = 0; id < lengths.length; id++) this.starts[id + 1] = this.starts[id] + lengths[id];
    if (this.starts[lengths.length] !== this.entries.length) throw damagedFile();
  }

  static sections(name: string, lists: readonly number[][]): Sections {
    if (lists.some((list) => list.length > 0xff)) throw new RangeError(`A list of ${name} is too long to store`);
    return {
      [`${name}.lengths`]: Uint8Array.from(lists, (list) => list.length),
      [`${name}.entries`]: Uint32Array.from(lists.flat()),
    };
  }

  get size(): number {
    return this.starts.length - 1;
  }

  /** Empty for an id that is out of range. */
  at(id: number): number[] {
    const list: number[] = [];
    this.visit(id, (entry) => list.push(entry));
    return list;
  }

  visit(id: number, visit: (entry: number) => void): void {
    if (id < 0) return;
    for (let i = this.starts[id]; i < this.starts[id + 1]; i++) visit(this.entries[i]);
  }

  /** The ids whose lists hold an entry that passes the test. */
  owners(test: (entry: number) => boolean): number[] {
    const ids: number[] = [];
    for (let id = 0; id < this.size; id++) {
      let i = this.starts[id];
      while (i < this.starts[id + 1] && !test(this.entries[i])) i++;
      if (i < this.starts[id + 1]) ids.push(id);
    }
    return ids;
  }
}
