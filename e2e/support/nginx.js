import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import config from "../playwright.config.js";

const { launchOptions } = config.use;

/** For `test.use`. The certificate is self-signed, and a service worker needs it believed. */
export const TRUST_NGINX = {
  ignoreHTTPSErrors: true,
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--ignore-certificate-errors"] },
};

/** A real nginx on loopback. It runs deploy/nginx.conf, changed only where a host changes it. */
export class Nginx {
  #folder;
  #child;

  /** Its address is known before it starts, so that the nodes can be told. */
  static async reserve(folder, prefix = "/") {
    const listener = createServer();
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address();
    await once(listener.close(), "close");
    return new Nginx(folder, port, prefix);
  }

  constructor(folder, port, prefix) {
    this.#folder = folder;
    this.port = port;
    this.prefix = prefix;
    this.url = `https://home.test:${port}${prefix}`;
    /** What each node behind it is started with. */
    this.nodeOptions = ["--public-url", this.url, "--trusted-proxy", "127.0.0.1"];
  }

  async start(nodePorts, { stripsPrefix = false } = {}) {
    const folder = this.#folder;
    const key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout privkey.pem";
    const request = `req -x509 -subj /CN=home.test -out fullchain.pem ${key}`;
    execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "pipe" });

    const site = (await readFile(new URL("../../deploy/nginx.conf", import.meta.url), "utf8"))
      .replace(/server 127.*/, (line) => nodePorts.map((it) => line.replace(3333, it)).join("\n"))
      .replace(/listen \[::\].*/g, "")
      .replace("listen 443", `listen 127.0.0.1:${this.port}`)
      .replace("listen 80", `listen unix:${folder}/http.sock`)
      .replace(/\/etc\/letsencrypt\/live\/example.org|\/var\/log\/nginx/g, folder)
      .replace("location / {", `location ${this.prefix} {`)
      .replace("http://noughts;", stripsPrefix ? "http://noughts/;" : "$&");
    const scratch = ["client_body", "proxy", "fastcgi", "scgi", "uwsgi"]
      .map((kind) => `${kind}_temp_path ${folder}/${kind};`)
      .join("\n");
    const file = join(folder, "nginx.conf");
    const main = `daemon off; master_process off; pid ${folder}/nginx.pid; events {}`;
    await writeFile(file, `${main}\nhttp {\n${scratch}\naccess_log off;\n${site}}\n`);

    // Debian keeps nginx off an ordinary user's path.
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
    this.#child = spawn("nginx", ["-e", "stderr", "-c", file], { env, stdio: "inherit" });
    await once(this.#child, "spawn");
    await expect(async () => {
      const socket = connect(this.port, "127.0.0.1");
      await once(socket, "connect");
      socket.destroy();
    }).toPass({ timeout: 30_000 });
  }

  async stop() {
    if (this.#child?.kill()) await once(this.#child, "exit");
  }

  errorLog() {
    return readFile(join(this.#folder, "error.log"), "utf8");
  }
}
