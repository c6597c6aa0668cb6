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

/** The text of one of our fields. An empty or repeated field counts as absent. */
export function fieldValue(fields: readonly Field[], name: string): string | undefined {
  const field = soleField(fields, name);
  return field?.value.trim() ? field.value : undefined;
}

export function soleField<F extends Field>(fields: readonly F[], name: string): F | undefined {
  const found = fields.filter((field) => field.name === name && !field.quoted);
  return found.length === 1 ? found[0] : undefined;
}

/** A pair's texts and its user's trees. A missing side is empty. */
export function sidesOf({ fields }: Pair): { t: string; h: string; tTree?: string; hTree?: string } {
  return {
    t: fieldValue(fields, 'T') ?? '',
    h: fieldValue(fields, 'H') ?? '',
    tTree: fieldValue(fields, 'T-tree'),
    hTree: fieldValue(fields, 'H-tree'),
  };
}
