import { defineConfig } from "vitest/config";

/** Tests of code that keeps no state of its own, so they can share a process and what it has compiled. */
const PURE = [
  "src/{cards,games,notation,attempt,solver,coach,stats,web}/**/*.test.ts",
  "src/index.test.ts",
  "scripts/**/*.test.ts",
];

/** Every `.ts` file but the tests and their support, wherever the checkout lies. */
const SOURCE_FILES = /(?<!\.test|\/test\/support\/[^/]+)\.ts$/;

const COMMON = {
  setupFiles: ["test/support/seed.ts"],
  // Only a guard against hangs: speed is the benchmark's business.
  testTimeout: 120_000,
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: {
          ...COMMON,
          name: "pure",
          include: PURE,
          isolate: false,
          // Vite turns each use of an import into a getter call, which halves the solver's speed, so Node loads
          // the source itself. The price is that `vi.mock` and watch mode cannot see those modules.
          execArgv: ["--import", "tsx"],
          server: { deps: { external: [SOURCE_FILES] } },
        },
      },
      {
        test: {
          ...COMMON,
          name: "isolated",
          include: ["src/**/*.test.ts", "test/node/**/*.test.ts"],
          exclude: PURE,
        },
      },
    ],
  },
});
