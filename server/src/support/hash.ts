// Stored models and indexes hold these hashes: changing a function here needs a new version of each format.

/** FNV-1a over UTF-16 code units, as a signed 32-bit integer. */
export function hashString(text: string, seed = 0x811c9dc5 | 0): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** Folds one more integer into a hash. Order matters. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x9e3779b1) ^ value, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

/** A 53-bit hash of a sequence of texts, wide enough to stand for their content. */
export function contentHash(...texts: string[]): number {
  let low = 1;
  let high = 2;
  for (const text of texts) {
    low = mixHash(hashString(text, low), text.length);
    for (let i = 0; i < text.length; i++) high = mixHash(high, text.charCodeAt(i));
    high = mixHash(high, -1);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
