/** For the `catch` of a job that newer work may cancel, which is no fault. */
export function ignoreCancellation(error: unknown): void {
  if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
}
