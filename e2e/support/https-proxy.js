import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect } from "@playwright/test";
import config from "../playwright.config.js";

const { launchOptions } = config.use;

/** For `test.use`. The certificate is self-signed, and a service worker needs it believed. */
export const TRUST_PROXY = {
  ignoreHTTPSErrors: true,
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] },
};

/** What nginx and Caddy have in common: an address, a certificate and a process. */
export class HttpsProxy {
  #child;

  /** Its address is known before it starts, so that the nodes can be told. */
  static async reserve(folder, prefix = "/") {
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem";
    const name = "-subj /CN=home.test -addext subjectAltName=DNS:home.test,IP:127.0.0.1";
    const request = `req -x509 ${name} -out fullchain.pem ${key}`;
    execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });

    const listener = createServer();
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address();
    await once(listener.close(), "close");
    return new this(folder, port, prefix);
  }

  constructor(folder, port, prefix) {
    this.folder = folder;
    this.port = port;
    this.prefix = prefix;
    this.url = `https://home.test:${port}${prefix}`;
    /** What each node behind it is started with. */
    this.nodeOptions = ["--public-url", this.url, "--trusted-proxy", "127.0.0.1"];
  }

  /** Returns once the process is listening. */
  async adopt(child) {
    this.#child = child;
    await once(child, "spawn");
    await expect(async () => {
      const socket = connect(this.port, "127.0.0.1");
      await once(socket, "connect");
      socket.destroy();
    }).toPass({ timeout: 30_000 });
  }

  /** Without warning, since Caddy would wait for open streams. */
  async stop() {
    if (this.#child?.kill("SIGKILL")) await once(this.#child, "exit");
  }
}
