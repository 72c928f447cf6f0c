import { defineConfig } from "vitest/config";

const patience = { testTimeout: 120_000, hookTimeout: 120_000 };
const GATE = "test/gate/*.test.ts";

export default defineConfig({
  test: {
    // Most tests wait on git or a server, so no core is held back.
    maxWorkers: "100%",
    projects: [
      { test: { ...patience, name: "isolated", include: ["test/**/*.test.ts"], exclude: [GATE] } },
      // These keep all their state in repositories of their own, and a shared process saves a third of their time.
      { test: { ...patience, name: "shared", include: [GATE], isolate: false } },
    ],
  },
});
