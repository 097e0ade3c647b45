import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";

/** A reverse proxy on loopback, in front of a `Server`. */
export class ReverseProxy {
  /** The path that the site is served under. */
  prefix = "/";
  /** A pair of release ids: the server's own, and the one to pass it off as. */
  release;
  /** The path of every request so far. */
  paths = [];
  /** While set, WebSocket traffic is lost and neither end is told, as when a phone sleeps. */
  isSilent = false;
  #sockets = [];
  #listener;

  async start(server) {
    this.#listener = createServer((incoming, outgoing) =>
      this.#forward(server, incoming, outgoing).catch(() => outgoing.destroy()),
    );
    this.#listener.on("upgrade", (incoming, socket) => this.#tunnel(server, incoming, socket));
    this.#listener.on("connection", (socket) => this.#sockets.push(socket));
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
  }

  stop() {
    this.#listener.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}${this.prefix}`;
  }

  /** All that the browser has been sent, headers included. */
  get bytesSent() {
    return this.#sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  }

  #tunnel(server, { url, headers }, browser) {
    const upstream = connect(server.port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET /${url.slice(this.prefix.length)} HTTP/1.1\r\n${lines.join("")}\r\n`);
    // A stream with a gap in it is of no more use, so one that has lost anything stays dead.
    let isDead = false;
    for (const [from, to] of [
      [browser, upstream],
      [upstream, browser],
    ]) {
      from.on("data", (chunk) => {
        isDead ||= this.isSilent;
        if (!isDead) to.write(chunk);
      });
      from.on("error", () => from.destroy());
      from.on("close", () => isDead || to.destroy());
    }
  }

  async #forward(server, incoming, outgoing) {
    const { method, headers, url } = incoming;
    const [real, pretended] = this.release ?? [];
    this.paths.push(url);
    if (!url.startsWith(this.prefix) || (real && url.includes(real))) {
      return outgoing.writeHead(404).end();
    }
    let path = url.slice(this.prefix.length);
    if (real) {
      path = path.replace(pretended, real);
      headers["accept-encoding"] = "identity";
      delete headers["if-none-match"];
    }
    const upstream = incoming.pipe(request(server.url + path, { method, headers, agent: false }));
    const [answer] = await once(upstream, "response");
    let body = await buffer(answer);
    if (real) body = Buffer.from(body.toString("latin1").replaceAll(real, pretended), "latin1");
    outgoing.writeHead(answer.statusCode, answer.headers).end(body);
  }
}
