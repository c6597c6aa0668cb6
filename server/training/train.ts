// Rebuilds server/models. Every step is seeded, and the verdict model rests on the three before it.
import { trainCounts } from './counts/train-counts';
import { trainShipped } from './shipped/train-shipped';
import { runTopics } from './topics';
import { trainLexicon } from './wordnet/compile';

void runTopics('train', { wordnet: trainLexicon, counts: trainCounts, entailment: trainShipped });
