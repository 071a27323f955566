/** `localStorage` as JSON. Even reading it throws where storage is blocked, and the game must go on. */
export const local = {
  keys(): string[] {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },

  read(key: string): unknown {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return undefined;
    }
  },

  /** Without a value, removes the key. Returns whether it worked. */
  write(key: string, value?: unknown): boolean {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
};
