import { range } from 'd3-array';
import { PUBLISHED_ANCHORING } from '../alignment/options';
import { damagedFile, decodeContainer, encodeContainer, type Container, type NumberArray } from '../support/container';
import { MAX_TRAINING_PAIRS } from './example';
import { FEATURE_NAMES } from './features/pair-features';
import { LEXICAL_SIMILARITIES, TREE_KINDS } from './kernel-choice';
import { isWellFormed } from './kernel/compiled-pair';
import type { Calibration, Model, ModelSetup, SupportVector } from './model';

const FORMAT = { kind: 'verdict model', version: 1 };
/** No trained weight comes near this, and sums of smaller ones stay finite. */
const MAX_WEIGHT = 1e30;
/** A support vector's weight, its two scales, and how many keys and slots it has. */
const VECTOR_FIELDS = 5;

interface Meta extends ModelSetup {
  calibration: Calibration;
  lexical: number;
  bias: number;
  /** By name, so that a model outlives a change in the list of features. */
  features: [string, number][];
}

export function encodeModel(model: Model): Uint8Array {
  const { language, anchoring, kernel, calibration, linear, supportVectors, seen } = model;
  const features = FEATURE_NAMES.map((name, i): [string, number] => [name, linear.features[i]]);
  const meta: Meta = { language, anchoring, kernel, calibration, ...linear, features };
  const joined = (part: (vector: SupportVector) => Iterable<number>): number[] =>
    supportVectors.flatMap((vector) => [...part(vector)]);
  return encodeContainer(FORMAT, meta, {
    seen,
    vectors: Float64Array.from(
      joined(({ weight, trees }) => [weight, trees.scaleT, trees.scaleH, trees.keys.length, trees.slots.length]),
    ),
    keys: Int32Array.from(joined(({ trees }) => trees.keys)),
    parents: Int16Array.from(joined(({ trees }) => trees.parents)),
    positions: Int16Array.from(joined(({ trees }) => trees.positions)),
    slotsAt: Int16Array.from(joined(({ trees }) => trees.slotsAt)),
    slots: Uint8Array.from(joined(({ trees }) => trees.slots)),
  });
}

export function decodeModel(bytes: Uint8Array): Model {
  const container = decodeContainer(bytes, FORMAT);
  const meta = container.meta as Meta | null;
  if (!meta || !isSensible(meta)) throw damagedFile();
  const { language, anchoring, kernel, calibration, lexical, bias } = meta;
  const weights = new Map(meta.features);
  return {
    language,
    anchoring,
    kernel,
    calibration,
    linear: { lexical, bias, features: Float64Array.from(FEATURE_NAMES, (name) => weights.get(name) ?? 0) },
    supportVectors: readSupportVectors(container, kernel.lambda),
    seen: container.section('seen', 'Float64Array'),
  };
}

const isWeight = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) < MAX_WEIGHT;

function isSensible({ language, anchoring, kernel, calibration, lexical, bias, features }: Partial<Meta>): boolean {
  if (typeof language !== 'string' || !anchoring || !kernel || !calibration || !Array.isArray(features)) return false;
  const switches = new Map(Object.entries(anchoring));
  return (
    (anchoring === 'alignment' || Object.keys(PUBLISHED_ANCHORING).every((key) => switches.has(key))) &&
    LEXICAL_SIMILARITIES.includes(kernel.lexical) &&
    TREE_KINDS.includes(kernel.trees) &&
    [kernel.lambda, kernel.treeWeight, kernel.featureWeight].every(isWeight) &&
    kernel.lambda > 0 &&
    kernel.lambda <= 1 &&
    [calibration.slope, calibration.intercept, lexical, bias].every(isWeight) &&
    features.every((feature) => Array.isArray(feature) && isWeight(feature[1]))
  );
}

function readSupportVectors(container: Container, lambda: number): SupportVector[] {
  const fields = container.section('vectors', 'Float64Array');
  if (fields.length > MAX_TRAINING_PAIRS * VECTOR_FIELDS || !fields.every(isWeight)) throw damagedFile();
  const keys = reader(container.section('keys', 'Int32Array'));
  const parents = reader(container.section('parents', 'Int16Array'));
  const positions = reader(container.section('positions', 'Int16Array'));
  const slotsAt = reader(container.section('slotsAt', 'Int16Array'));
  const slots = reader(container.section('slots', 'Uint8Array'));
  return range(0, fields.length, VECTOR_FIELDS).map((at) => {
    const [weight, scaleT, scaleH, nodeCount, slotCount] = fields.subarray(at, at + VECTOR_FIELDS);
    const trees = {
      keys: keys(nodeCount),
      parents: parents(nodeCount),
      positions: positions(nodeCount),
      slotsAt: slotsAt(nodeCount + 1),
      slots: slots(slotCount),
      scaleT,
      scaleH,
      lambda,
      closedCount: nodeCount,
      display: '',
    };
    if (!isWellFormed(trees)) throw damagedFile();
    return { trees, weight };
  });
}

/** Gives a section run by run. */
function reader<T extends NumberArray>(section: T): (length: number) => T {
  let at = 0;
  return (length) => {
    const run = section.subarray(at, (at += length));
    if (run.length !== length) throw damagedFile();
    return run as T;
  };
}
