export interface Verdict {
  /** The SVM's decision value. */
  decision: number;
  /** The calibrated probability that T entails H. */
  probability: number;
  entails: boolean;
  /** The model was trained on this very pair, so its verdict is no independent opinion. */
  seen: boolean;
}

/** One thing that moved a verdict. */
export interface Driver {
  /** Plain text that may quote the pair, so it must be escaped wherever it is shown. */
  reason: string;
  /** Its share of the decision value; positive is toward entailment. */
  weight: number;
}

/** Why the model gave a verdict. It costs more than the verdict, so it is made on demand. */
export interface Explanation {
  /** Heaviest first. */
  drivers: Driver[];
  /** The heaviest tree fragments shared with the support vectors, such as "① , ② , … ⇒ ① is ②". */
  rule: { text: string; entails: boolean } | null;
}
