import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package finds itself by name, which works from the sources, from dist/ and when installed.
const root = dirname(createRequire(__filename).resolve('rte-annotator/package.json'));

export const packagePath = (...parts: string[]): string => join(root, ...parts);
export const shippedModelPath = (file: string): string => packagePath('server', 'models', file);
