// Run with `cargo xtask check browser`, which builds the binary and finds a Chromium.

import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../test-results",
  testIgnore: "other-browsers/**",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Patient enough for a busy machine. Only a failing test waits this long.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-proxy-server",
        // Browsers trust 127.0.0.1 as they do https, so home.test stands in for a home network.
        "--host-resolver-rules=MAP home.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      ],
    },
  },
});
