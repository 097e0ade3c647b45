import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { HttpsProxy } from "./https-proxy.js";

/** No admin port, no certificates from outside, and nothing on port 80 or on UDP. */
const LOOPBACK_ONLY = `
  admin off
  auto_https off
  servers {
    protocols h1 h2
  }`;

/** A real Caddy on loopback. It runs deploy/Caddyfile, with a certificate of its own. */
export class Caddy extends HttpsProxy {
  #log = "";

  async start(nodePorts) {
    const { folder, port, prefix } = this;
    const site = `https://:${port} {\nbind 127.0.0.1\ntls fullchain.pem privkey.pem`;
    const matcher = prefix === "/" ? "" : prefix.replace(/\/$/, "*");
    const nodes = nodePorts.map((it) => `127.0.0.1:${it}`).join(" ");
    const text = (await readFile(new URL("../../deploy/Caddyfile", import.meta.url), "utf8"))
      .replace(/^{/m, `{${LOOPBACK_ONLY}`)
      .replace(/^example.org {/m, site)
      .replace("127.0.0.1:3333", `${matcher} ${nodes}`);
    await writeFile(join(folder, "Caddyfile"), text);

    const env = { PATH: process.env.PATH, HOME: folder };
    const caddy = spawn("caddy", ["run"], { cwd: folder, env });
    caddy.stderr.on("data", (chunk) => {
      this.#log += chunk;
    });
    const failure = once(caddy, "close").then(() => Promise.reject(new Error(this.#log)));
    await Promise.race([this.adopt(caddy), failure]);
  }

  errorLog() {
    return this.#log;
  }
}
