/** How many items two lists have in common, where each occurrence can be matched once. */
export function sharedCount<T>(a: readonly T[], b: readonly T[]): number {
  const unmatched = new Map<T, number>();
  for (const item of a) unmatched.set(item, (unmatched.get(item) ?? 0) + 1);
  let shared = 0;
  for (const item of b) {
    const left = unmatched.get(item) ?? 0;
    if (left > 0) shared++;
    unmatched.set(item, left - 1);
  }
  return shared;
}
