import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts", "scripts/**/*.test.ts", "test/node/**/*.test.ts"],
    maxWorkers: "100%",
    setupFiles: ["test/support/seed.ts"],
    // Only a guard against hangs: speed is the benchmark's business.
    testTimeout: 120_000,
  },
});
