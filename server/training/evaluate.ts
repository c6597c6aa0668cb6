// Prints the figures that the docs give.
import { evaluateDirection } from './direction/evaluate';
import { evaluateGeneralDoubts } from './direction/evaluate-doubts';
import { evaluateGerman } from './direction/evaluate-german';
import { evaluateLearning } from './learning/evaluate-learning';
import { evaluateParser } from './parser/evaluate';
import { crossValidateShipped, evaluateShipped } from './shipped/evaluate-shipped';
import { runTopics } from './topics';

void runTopics('evaluate', {
  parser: evaluateParser,
  direction: evaluateDirection,
  german: evaluateGerman,
  verdicts: evaluateShipped,
  'cross-validation': crossValidateShipped,
  learning: evaluateLearning,
  'general-doubts': evaluateGeneralDoubts,
});
