type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** Even naming `localStorage` throws where storage is blocked, and the game must go on. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function memoryShelf(): Shelf {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** Small values as JSON, written at once to the most lasting shelf that has room, and failing all, to memory. */
export class LocalValues {
  private readonly shelves: readonly Shelf[];

  /** The most lasting first. */
  constructor(...shelves: (() => Shelf)[]) {
    this.shelves = [...shelves.flatMap((shelf) => attempt(shelf) ?? []), memoryShelf()];
  }

  keys(prefix: string): string[] {
    const keysOf = (shelf: Shelf) =>
      Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? "");
    const keys = this.shelves.flatMap((shelf) => attempt(() => keysOf(shelf)) ?? []);
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  read(key: string): unknown {
    return attempt(() => JSON.parse(this.holder(key)?.getItem(key) ?? "null"));
  }

  write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    const kept = this.shelves.findIndex((shelf) => attempt(() => shelf.setItem(key, text) ?? true));
    for (const shelf of this.shelves.slice(kept + 1)) attempt(() => shelf.removeItem(key));
  }

  /** Removes the value that `read` gives. */
  remove(key: string): void {
    attempt(() => this.holder(key)?.removeItem(key));
  }

  /** A value is on a less lasting shelf only because the better ones refused it, so that is the newest. */
  private holder(key: string): Shelf | undefined {
    return this.shelves.findLast((shelf) => attempt(() => shelf.getItem(key)));
  }
}
