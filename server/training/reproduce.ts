// Prints the two papers' tables, with our figures beside theirs.
import { reproducePais } from './pais/reproduce-pais';
import { runTopics } from './topics';
import { reproduceZanzotto } from './zanzotto/reproduce-zanzotto';

void runTopics('reproduce', { pais: reproducePais, zanzotto: reproduceZanzotto });
