import { defineConfig } from "vitest/config";
import config from "./vitest.config.ts";

// Soaks and long batches, and checks against outside data when REFERENCE_DATA names its folder.
const folders = process.env.REFERENCE_DATA ? ["slow", "reference"] : ["slow"];

export default defineConfig({
  test: {
    ...config.test,
    include: folders.map((folder) => `test/${folder}/**/*.test.ts`),
    exclude: [],
    testTimeout: 1_200_000,
  },
});
