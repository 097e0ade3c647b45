// A plain client of the API. `fetch` costs more than the server does, so this uses `node:http`.

import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";

const agent = new Agent({ keepAlive: true });
export const PASSWORD = "seven brave kettles hum";
export const PATIENCE_MS = 30_000;

export class Client {
  constructor(base, token) {
    this.base = base;
    this.token = token;
  }

  /** Anything but a success is an error, so that no figure comes from a refusal. */
  async call(method, path, body) {
    const json = body === undefined ? "" : JSON.stringify(body);
    const headers = { "content-length": Buffer.byteLength(json) };
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    const [answer] = await once(
      request(this.base + path, { method, headers, agent }).end(json),
      "response",
    );
    const content = await text(answer);
    if (answer.statusCode >= 300)
      throw new Error(`${method} ${path}: ${answer.statusCode} ${content}`);
    return content;
  }

  async json(method, path, body) {
    return JSON.parse(await this.call(method, path, body));
  }

  async guest() {
    return new Client(this.base, (await this.json("POST", "api/v1/guests")).token);
  }

  async signUp() {
    const name = crypto.randomUUID();
    const { token } = await this.json("POST", "api/v1/accounts", { name, password: PASSWORD });
    return Object.assign(new Client(this.base, token), { name });
  }

  /** A game with a key of its own, and one of four endings. */
  save(number) {
    const endings = ["a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2", "b2 a1", "a1 b2 c1 b1 b3 a2 c2 c3 a3"];
    const moves = endings[number % 4].split(" ");
    return this.json("POST", "api/v1/games", { board: "classic", key: `${number}`, moves });
  }

  async signUpForGa() {
    const body = { credentials: { email: crypto.randomUUID(), password: PASSWORD } };
    await this.call("POST", "ga/sign-up", body);
    return new Client(this.base, (await this.json("POST", "ga/sign-in", body)).user.token);
  }

  act(table, action) {
    return this.json("POST", `api/v1/tables/${table}/actions`, action);
  }

  /** A table with both seats taken, and a function that plays the next move of an endless series. */
  async table() {
    const seats = { x: await this.guest(), o: await this.guest() };
    let table = await seats.x.json("POST", "api/v1/tables");
    const act = async (side, action) => {
      table = await seats[side].act(table.id, action);
    };
    await act("o", { type: "join" });
    const tie = ["a1", "b2", "c1", "b1", "b3", "a2", "c2", "c3", "a3"];
    const step = () =>
      table.turn
        ? act(table.turn, { type: "move", square: tie[table.moves.length], version: table.version })
        : act(table.rematch.x ? "o" : "x", { type: "rematch" });
    return { id: table.id, step };
  }
}

export async function millis(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Does `work` so many times, `atOnce` at a time, and gives how long each took, in order of size. */
export async function repeat(count, atOnce, work) {
  const times = [];
  let begun = 0;
  const worker = async (_, lane) => {
    while (begun < count) {
      const number = begun++;
      times.push(await millis(() => work(lane, number)));
    }
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return times.sort((a, b) => a - b);
}

export function quantile(sorted, share) {
  return sorted[Math.floor((sorted.length - 1) * share)];
}

export async function median(work) {
  return quantile(await repeat(9, 1, work), 0.5);
}

/** Does `work`, and gives how long each run of `probe` took meanwhile, in order of size. */
export async function meanwhile(work, probe) {
  const times = [];
  let isDone = false;
  const finished = work().finally(() => {
    isDone = true;
  });
  while (!isDone) times.push(await millis(probe));
  await finished;
  return times.sort((a, b) => a - b);
}
