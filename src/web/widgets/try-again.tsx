/** Says what failed, beside a button that repeats it. */
export function TryAgain({ text, onRetry }: { readonly text: string; readonly onRetry: () => void }) {
  return (
    <p>
      {text}{" "}
      <button type="button" class="button small" onClick={onRetry}>
        Try again
      </button>
    </p>
  );
}
