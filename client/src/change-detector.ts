/**
 * Tells whether a value differs from the last one given for the same thing. The window redraws a status item or a
 * decoration whenever it is set, even to what it was.
 */
export function changeDetector(): (thing: object, value: unknown) => boolean {
  const last = new WeakMap<object, string>();
  return (thing, value) => {
    const [old, json] = [last.get(thing), JSON.stringify(value ?? null)];
    last.set(thing, json);
    return json !== old;
  };
}
