import { spawn } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { HttpsProxy } from "./https-proxy.js";

/** A real nginx on loopback. It runs deploy/nginx.conf, changed only where a host changes it. */
export class Nginx extends HttpsProxy {
  async start(nodePorts, { stripsPrefix = false, extra = "" } = {}) {
    const { folder } = this;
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
    await writeFile(file, `${main}\nhttp {\n${scratch}\naccess_log off;\n${extra}\n${site}}\n`);

    // Debian keeps nginx off an ordinary user's path.
    const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
    await this.adopt(spawn("nginx", ["-e", "stderr", "-c", file], { env, stdio: "inherit" }));
  }

  errorLog() {
    return readFile(join(this.folder, "error.log"), "utf8");
  }
}
