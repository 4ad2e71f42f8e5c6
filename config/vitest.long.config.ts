import { defineConfig } from "vitest/config";
import config from "../vitest.config.ts";

// The long tests stand beside the quick ones. Those against outside data run when REFERENCE_DATA names its folder.
const referenceTests = process.env.REFERENCE_DATA ? ["test/reference/**/*.test.ts"] : [];

export default defineConfig({
  test: {
    ...config.test,
    include: ["test/**/*.long.test.ts", ...referenceTests],
    exclude: [],
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
