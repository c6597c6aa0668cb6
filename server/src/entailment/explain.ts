import type { Analysis } from '../alignment/analysis';
import { toExample, type Example } from './example';
import { featureDrivers } from './features/pair-features';
import { judge, linearDecision, type Model, type SupportVector } from './model';
import { heaviestRule } from './rules';
import type { Driver, Explanation } from './verdict';

/** A smaller share of the decision value moves the probability by about a point, and is not worth a line. */
const MIN_WEIGHT = 0.05;

export function explain(model: Model, analysis: Analysis): Explanation {
  const example = toExample(analysis, model.kernel);
  const { decision, entails } = judge(model, example);
  return explanationOf(modelDrivers(model, analysis, example, decision), example, model.supportVectors, entails);
}

export function modelDrivers(model: Model, analysis: Analysis, example: Example, decision: number): Driver[] {
  const { linear, kernel } = model;
  const shares = linear.features.map((weight, i) => weight * example.features[i]);
  const weight = decision - linearDecision(linear, kernel, example);
  return [
    ...featureDrivers(analysis, shares, linear.lexical * example[kernel.lexical]),
    { reason: `its syntax is like that of training pairs where T ${entailsInWords(weight)} H`, weight },
  ];
}

export const entailsInWords = (weight: number): string => (weight > 0 ? 'entails' : 'does not entail');

export function explanationOf(
  drivers: Driver[],
  { trees }: Example,
  vectors: readonly SupportVector[],
  entails: boolean,
): Explanation {
  const text = trees && heaviestRule(trees, vectors, entails);
  return {
    drivers: drivers
      .filter(({ weight }) => Math.abs(weight) >= MIN_WEIGHT)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight)),
    rule: text === null ? null : { text, entails },
  };
}
