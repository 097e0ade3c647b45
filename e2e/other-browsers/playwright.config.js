// Run with `cargo xtask check other-browsers`. Playwright only runs these tests: it can drive no
// Firefox or WebKit but its own builds, so the installed ones are driven over WebDriver.

import { defineConfig } from "@playwright/test";
import common from "../playwright.config.js";

export default defineConfig({
  outputDir: "../../test-results",
  workers: 1,
  forbidOnly: common.forbidOnly,
  reporter: common.reporter,
  timeout: common.timeout,
  expect: common.expect,
  projects: ["firefox", "webkit"].map((name) => ({ name })),
});
