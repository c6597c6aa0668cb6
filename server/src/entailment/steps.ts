/** Long work that pauses often, so that its caller can answer requests in between or abandon it. */
export type Steps<Result = void> = Generator<void, Result, void>;

/** Runs the work without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
