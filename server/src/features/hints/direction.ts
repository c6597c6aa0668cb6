import { callInWords } from '../wording';
import type { HintKind } from './kind';

export const direction: HintKind = (analysis) => [{ text: callInWords(analysis) }];
