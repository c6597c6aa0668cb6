import type { Group } from '../protocol/views';

/** Figures, and for each of their groups the indexes of its pairs among those that were studied. */
export interface Study<Figures> {
  figures: Figures;
  members: Map<string, number[]>;
}

/** Notes which pairs stand behind each figure. */
export class Groups {
  private readonly members = new Map<string, number[]>();

  /** A title names its group, so the same group is found again after an edit. */
  add(title: string, members: number[] = []): Group {
    this.members.set(title, members);
    return { title, count: members.length };
  }

  study<Figures>(figures: Figures): Study<Figures> {
    return { figures, members: this.members };
  }
}

export function indexesWhere<T>(items: readonly T[], test: (item: T, index: number) => boolean): number[] {
  return [...items.keys()].filter((index) => test(items[index], index));
}
