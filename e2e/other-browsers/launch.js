import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const START_MS = 30_000;
const BROWSERS = {
  firefox: {
    driver: process.env.GECKODRIVER,
    options: ["--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX,
        args: ["-headless"],
        prefs: { "network.dns.forceResolve": "127.0.0.1", "network.proxy.failover_direct": false },
      },
    },
  },
  webkit: { driver: process.env.WEBKIT_DRIVER, options: [], capabilities: {} },
};

/**
 * Starts a browser that shares nothing with the others, and gives it with a way to stop it.
 * All that it asks of any host but loopback goes to `deadEnd`, a proxy's address.
 */
export function launch(name, folder, deadEnd) {
  // WebKit now and then exits as it starts, and its driver then waits for ever.
  return start(name, folder, deadEnd).catch(() => start(name, folder, deadEnd));
}

async function start(name, folder, deadEnd) {
  const { driver, options, capabilities } = BROWSERS[name];
  const port = await findFreePort("127.0.0.1");
  const home = await mkdtemp(join(folder, name));
  const child = spawn(driver, ["--host=127.0.0.1", `--port=${port}`, ...options], {
    env: { ...process.env, HOME: home },
    stdio: "ignore",
  });
  await once(child, "spawn");
  const stopDriver = async () => child.kill() && (await once(child, "exit"));
  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const browser = WebDriver.createSession(new Executor(new HttpClient(url)), {
      ...capabilities,
      proxy: { proxyType: "manual", httpProxy: deadEnd, sslProxy: deadEnd, noProxy: ["127.0.0.1"] },
    });
    const silence = sleep(START_MS, undefined, { ref: false });
    if (!(await Promise.race([browser.getSession(), silence])))
      throw new Error(`${name} did not start`);
    return { browser, stop: () => browser.quit().finally(stopDriver) };
  } catch (error) {
    await stopDriver();
    throw error;
  }
}
