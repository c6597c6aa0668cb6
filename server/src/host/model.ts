import type { Model } from '../entailment/model';
import { decodeModel } from '../entailment/model-file';
import { loadDataFile } from './data-file';
import { shippedModelPath } from './paths';

export const SHIPPED_MODEL = shippedModelPath('entailment.bin');

/** A model from `rte train`, or else the shipped one. Throws an InputError that names the file. */
export function loadModel(path = SHIPPED_MODEL): Model {
  return loadDataFile(path, decodeModel);
}
