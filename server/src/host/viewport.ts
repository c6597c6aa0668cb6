import { bisectLeft } from 'd3-array';
import type { Position, Range } from 'vscode-languageserver-types';
import type { PairFile } from '../features/pair-file';

/** More than fit on a screen. */
const MAX_VISIBLE = 50;
/** Some clients ask for the hints of the whole file. Past this many pairs, they get only a window of it. */
const MAX_ASKED = 1000;
const WINDOW = 100;

/** Where in a file the user is, as far as the client has let on. */
export class Viewport {
  private ranges: Range[] = [];
  private line = 0;
  /** The lines that the last request for hints got, if that was less than it asked for. */
  private served: { first: number; last: number } | undefined;

  constructor(private readonly file: PairFile) {}

  /** The indexes of the pairs in view. Of a client that does not say, those from the last line that it touched. */
  get pairs(): number[] {
    const from = { line: this.line, character: 0 };
    const ranges = this.ranges.length > 0 ? this.ranges : [{ start: from, end: { ...from, line: from.line + 60 } }];
    return ranges.flatMap((range) => this.file.pairsIn(range)).slice(0, MAX_VISIBLE);
  }

  show(ranges: Range[]): void {
    this.ranges = ranges;
    if (ranges.length > 0) this.touch(ranges[0].start);
  }

  /** True if the user has gone where no hints were sent. */
  touch({ line }: Position): boolean {
    this.line = line;
    return this.served !== undefined && (line < this.served.first || line > this.served.last);
  }

  /** The indexes of the pairs in a range or, if they are too many, of those nearest to the user. */
  serve(range: Range): number[] {
    const { document } = this.file;
    const asked = this.file.pairsIn(range);
    this.served = undefined;
    if (asked.length <= MAX_ASKED) return asked;
    const middle = bisectLeft(asked, document.indexAt(this.line));
    const from = Math.max(0, Math.min(middle - WINDOW / 2, asked.length - WINDOW));
    const first = from > 0 ? document.firstLineOf(asked[from]) : 0;
    this.served = { first, last: (document.firstLineOf(asked[from + WINDOW]) ?? Infinity) - 1 };
    return asked.slice(from, from + WINDOW);
  }
}
