import type { Analysis } from '../alignment/analysis';
import { toExample, type Example } from './example';
import { featureDrivers } from './features/pair-features';
import { judge, linearDecision, type Model, type SupportVector } from './model';
import { heaviestRule } from './rules';
import type { Driver, Explanation } from './verdict';

/** A smaller share of the decision value moves the probability by about a point, and is not worth a line. */
const MIN_WEIGHT = 0.05;
/** Nor is a driver that is dwarfed by the heaviest. */
const MIN_SHARE = 0.25;

/** What one SVM has to say of a pair. */
export interface Evidence {
  drivers: Driver[];
  vectors: SupportVector[];
  /** The share of its support vectors in the decision value. */
  pull: number;
}

export function explain(model: Model, analysis: Analysis): Explanation {
  const example = toExample(analysis, model.kernel);
  const { decision, entails } = judge(model, example);
  return explanationOf([modelEvidence(model, analysis, example, decision)], example, entails);
}

export function modelEvidence(model: Model, analysis: Analysis, example: Example, decision: number): Evidence {
  const { linear, kernel, supportVectors } = model;
  const shares = linear.features.map((weight, i) => weight * example.features[i]);
  const pull = decision - linearDecision(linear, kernel, example);
  const drivers = [
    ...featureDrivers(analysis, shares, linear.lexical * example[kernel.lexical]),
    { reason: `its syntax is like that of training pairs where T ${entailsInWords(pull)} H`, weight: pull },
  ];
  return { drivers, vectors: supportVectors, pull };
}

export function scaledEvidence({ drivers, vectors, pull }: Evidence, scale: number): Evidence {
  const scaled = <T extends { weight: number }>(item: T): T => ({ ...item, weight: scale * item.weight });
  return { drivers: drivers.map(scaled), vectors: vectors.map(scaled), pull: scale * pull };
}

export const entailsInWords = (weight: number): string => (weight > 0 ? 'entails' : 'does not entail');

/** Only support vectors that on the whole speak for the verdict may give its rule. */
export function explanationOf(evidence: Evidence[], { trees }: Example, entails: boolean): Explanation {
  const agreeing = evidence
    .filter(({ pull }) => (entails ? pull : -pull) >= MIN_WEIGHT)
    .flatMap(({ vectors }) => vectors);
  const text = trees && heaviestRule(trees, agreeing, entails);
  const drivers = evidence.flatMap((part) => part.drivers).sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  const least = Math.max(MIN_WEIGHT, MIN_SHARE * Math.abs(drivers.at(0)?.weight ?? 0));
  return {
    drivers: drivers.filter(({ weight }) => Math.abs(weight) >= least),
    rule: text === null ? null : { text, entails },
  };
}
