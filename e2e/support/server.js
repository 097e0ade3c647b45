import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const BINARY =
  process.env.E2E_BINARY ?? fileURLToPath(new URL("../../target/debug/noughts", import.meta.url));

/** The real binary. Started again, it has the same port and the same database. */
export class Server {
  port = 0;
  hasLimits = false;
  #database;
  #child;

  constructor(database) {
    this.#database = database;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  get pid() {
    return this.#child.pid;
  }

  /** The same server, at an address that is not a secure context. */
  get homeNetworkUrl() {
    return `http://home.test:${this.port}/`;
  }

  async start(...args) {
    this.#child = spawn(BINARY, ["serve", "--port", String(this.port), ...args], {
      env: {
        ...process.env,
        NOUGHTS_DATABASE: this.#database,
        NOUGHTS_NO_RATE_LIMITS: String(!this.hasLimits),
      },
    });
    let log = "";
    this.#child.stderr.on("data", (chunk) => {
      log += chunk;
    });
    const greeting = await new Promise((resolve, reject) => {
      createInterface(this.#child.stdout).once("line", resolve);
      this.#child.once("error", reject);
      this.#child.once("close", () => reject(new Error(`The server did not start: ${log}`)));
    });
    this.port = Number(new URL(greeting.replace("Listening on ", "")).port);
  }

  /** Without warning, as in a crash, unless given a gentler signal. */
  async stop(signal = "SIGKILL") {
    if (this.#child?.kill(signal)) await once(this.#child, "exit");
  }

  async restart(...args) {
    await this.stop();
    await this.start(...args);
  }
}
