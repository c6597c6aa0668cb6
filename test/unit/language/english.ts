import { readFileSync } from 'node:fs';
import { shippedModelPath } from '../../../server/src/host/paths';
import { decodeEnglish, parseEnglish } from '../../../server/src/language/english/parse';

export const modelBytes = readFileSync(shippedModelPath('parser.bin'));
export const english = decodeEnglish(modelBytes);
export const parse = (text: string) => parseEnglish(english, text);
