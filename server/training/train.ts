// Rebuilds server/models. Every step is seeded, and the verdict model rests on the three before it.
import { trainCounts } from './counts/train-counts';
import { trainParser } from './parser/train';
import { trainShipped } from './shipped/train-shipped';
import { runTopics } from './topics';
import { trainLexicon } from './wordnet/compile';

void runTopics('train', { wordnet: trainLexicon, counts: trainCounts, parser: trainParser, entailment: trainShipped });
