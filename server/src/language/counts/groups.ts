/** Numbers filed under keys from 0, in two flat arrays. */
export class Groups {
  private readonly starts: Int32Array;
  private readonly values: Int32Array;

  /** A counting sort: `fileAll` runs twice, and must file the same numbers both times. */
  constructor(
    readonly size: number,
    fileAll: (file: (key: number, value: number) => void) => void,
  ) {
    const starts = new Int32Array(size + 2);
    fileAll((key) => starts[key + 2]++);
    for (let i = 2; i < starts.length; i++) starts[i] += starts[i - 1];
    const values = new Int32Array(starts[size + 1]);
    fileAll((key, value) => (values[starts[key + 1]++] = value));
    this.starts = starts;
    this.values = values;
  }

  /** In the order of filing. */
  get(key: number): Int32Array {
    return this.values.subarray(this.starts[key], this.starts[key + 1]);
  }
}
