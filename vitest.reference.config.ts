import { defineConfig } from "vitest/config";
import config from "./vitest.config.ts";

// Checks against outside data, which is never part of the project. REFERENCE_DATA names its folder.
export default defineConfig({ test: { ...config.test, include: ["test/reference/**/*.test.ts"], exclude: [] } });
