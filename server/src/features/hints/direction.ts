import { directionInWords } from '../wording';
import type { HintKind } from './kind';

export const direction: HintKind = ({ general }) => [{ text: directionInWords(general) }];
