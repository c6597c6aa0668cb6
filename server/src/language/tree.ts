/** A constituency tree. A node holds either one word (a preterminal) or one or more subtrees. */
export interface Tree {
  label: string;
  children: Tree[];
  word?: string;
  placeholder?: number;
}
