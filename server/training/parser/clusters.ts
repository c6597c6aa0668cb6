// Word clusters: hard EM on a mixture of multinomials over each word's left and right neighbours.
import { maxIndex, range } from 'd3-array';
import type { Corpus } from './corpus';

const MIN_COUNT = 6;
const CONTEXT_WORDS = 1500;
const ROUNDS = 12;
const SMOOTHING = 0.02;

/** A word's neighbours, with damped counts so that no frequent word takes a cluster over. */
interface Profile {
  contexts: Int32Array;
  weights: Float32Array;
}

/** Gives each word that is frequent enough a cluster from 1 to `size`. */
export function clusterWords(corpus: Corpus, size: number): Map<string, number> {
  const { vocabulary } = corpus;
  const ranked = range(vocabulary.length)
    .filter((id) => vocabulary[id].count >= MIN_COUNT)
    .sort((a, b) => vocabulary[b].count - vocabulary[a].count);
  const { profiles, contextCount } = profilesOf(corpus, ranked);
  // Frequent words go first, dealt out in turn; the rest join once the clusters have a shape.
  let clusters = range(size * 8).map((rank) => rank % size);
  for (let round = 1; round <= ROUNDS; round++) {
    const logs = logProbabilities(profiles, clusters, size, contextCount);
    const active = round > ROUNDS - 3 ? profiles : profiles.slice(0, 2000 * round);
    clusters = active.map((profile) => likeliestCluster(profile, logs, size));
    if (round < ROUNDS - 1) splitLargest(clusters, size);
  }
  return new Map(ranked.map((id, rank) => [vocabulary[id].form, clusters[rank] + 1]));
}

function profilesOf({ vocabulary, text }: Corpus, ranked: number[]): { profiles: Profile[]; contextCount: number } {
  const frequent = new Set(ranked.slice(0, CONTEXT_WORDS));
  const names = new Map<string, number>();
  const contextOf = Int32Array.from(vocabulary, ({ form, inside, capitalised }, id) => {
    const ending = /(s|ed|ing|ly|al|ion|er|ic|0)$/.exec(form)?.[0] ?? '';
    const name = frequent.has(id) ? form : capitalised * 2 >= inside ? ' name' : ` ${ending}`;
    if (!names.has(name)) names.set(name, names.size);
    return names.get(name) ?? 0;
  });
  const neighbours = vocabulary.map(({ count }) => new Uint16Array(count >= MIN_COUNT ? count * 2 : 0));
  const filled = new Int32Array(vocabulary.length);
  text.forEach((id, at) => {
    if (neighbours[id].length === 0) return;
    neighbours[id][filled[id]++] = contextOf[text[Math.max(at - 1, 0)]] * 2;
    neighbours[id][filled[id]++] = contextOf[text[Math.min(at + 1, text.length - 1)]] * 2 + 1;
  });
  return { profiles: ranked.map((id) => profileOf(neighbours[id])), contextCount: names.size * 2 };
}

function profileOf(neighbours: Uint16Array): Profile {
  const counts = new Map<number, number>();
  for (const context of neighbours) counts.set(context, (counts.get(context) ?? 0) + 1);
  const damping = Math.min(1, 300 / neighbours.length) ** 0.7;
  return {
    contexts: Int32Array.from(counts.keys()),
    weights: Float32Array.from(counts.values(), (count) => (count * damping) ** 0.8),
  };
}

/** log P(context | cluster), a row for each context. */
function logProbabilities(profiles: Profile[], clusters: number[], size: number, contextCount: number): Float32Array {
  const counts = new Float32Array(contextCount * size).fill(SMOOTHING);
  const totals = new Float64Array(size).fill(SMOOTHING * contextCount);
  clusters.forEach((cluster, word) => {
    const { contexts, weights } = profiles[word];
    contexts.forEach((context, i) => {
      counts[context * size + cluster] += weights[i];
      totals[cluster] += weights[i];
    });
  });
  return counts.map((count, at) => Math.log(count / totals[at % size]));
}

function likeliestCluster({ contexts, weights }: Profile, logs: Float32Array, size: number): number {
  const scores = new Float64Array(size);
  for (let i = 0; i < contexts.length; i++) {
    const row = contexts[i] * size;
    const weight = weights[i];
    for (let cluster = 0; cluster < size; cluster++) scores[cluster] += weight * logs[row + cluster];
  }
  return maxIndex(scores);
}

/** Refills each empty cluster with half of the largest one. */
function splitLargest(clusters: number[], size: number): void {
  const members = range(size).map((): number[] => []);
  clusters.forEach((cluster, word) => members[cluster].push(word));
  members.forEach((words, cluster) => {
    if (words.length > 0) return;
    const largest = members[maxIndex(members, (others) => others.length)];
    words.push(...largest.splice(largest.length >> 1));
    for (const word of words) clusters[word] = cluster;
  });
}
