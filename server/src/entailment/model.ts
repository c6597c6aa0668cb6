import { bisectLeft } from 'd3-array';
import type { AnalysisOptions } from '../alignment/options';
import type { Example } from './example';
import type { KernelChoice } from './kernel-choice';
import type { CompiledPair } from './kernel/compiled-pair';
import { crossPairKernel } from './kernel/cross-pair';
import { dot, sigmoid } from './svm/logistic';
import type { Verdict } from './verdict';

/** How pairs must be analysed and encoded for a model. */
export interface ModelSetup {
  language: string;
  anchoring: AnalysisOptions['anchoring'];
  kernel: KernelChoice;
}

/** K_i and the feature kernel are linear, so their support vectors fold into these weights. */
export interface LinearPart {
  lexical: number;
  /** In the order of FEATURE_NAMES. */
  features: Float64Array;
  bias: number;
}

export interface SupportVector {
  trees: CompiledPair;
  /** What its K_s with a pair is multiplied by; positive is toward entailment. */
  weight: number;
}

/** Platt's sigmoid: the log-odds of entailment are slope · decision + intercept. */
export interface Calibration {
  slope: number;
  intercept: number;
}

export interface Model extends ModelSetup {
  linear: LinearPart;
  supportVectors: SupportVector[];
  calibration: Calibration;
  /** The hash of each training pair, ascending. */
  seen: Float64Array;
}

export function judge(model: Model, example: Example): Verdict {
  const decision = linearDecision(model.linear, model.kernel, example) + treeDecision(model, example);
  const probability = sigmoid(model.calibration.slope * decision + model.calibration.intercept);
  const seen = model.seen[bisectLeft(model.seen, example.hash)] === example.hash;
  return { decision, probability, entails: probability >= 0.5, seen };
}

export function linearDecision(linear: LinearPart, kernel: KernelChoice, example: Example): number {
  return linear.bias + linear.lexical * example[kernel.lexical] + dot(linear.features, example.features);
}

function treeDecision({ supportVectors }: Model, { trees }: Example): number {
  if (!trees) return 0;
  let sum = 0;
  for (const vector of supportVectors) sum += vector.weight * crossPairKernel(trees, vector.trees);
  return sum;
}
