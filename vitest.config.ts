import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/reference/**", "**/*.long.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    maxWorkers: "100%",
    // Only a guard against hanging: no test measures time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
