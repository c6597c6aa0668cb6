/** One `name: value` of a pair or of the settings. */
export interface Field {
  /** A known name in its canonical spelling (`T`, `entails@ana`, `first-general@bo`); any other as typed. */
  name: string;
  /** The text, with continuation lines joined by "\n". With `json`, the JSON source of a value that is no string. */
  value: string;
  json?: boolean;
  /** Plain data even if its name is one of ours. It is written in double quotes. */
  quoted?: boolean;
}

export interface Pair {
  id: string | null;
  /** In file order: sides, labels, votes and unknown fields alike. */
  fields: readonly Field[];
}

export interface Corpus<P extends Pair = Pair> {
  settings: readonly Field[];
  pairs: readonly P[];
}
