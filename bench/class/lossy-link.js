import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const DELAY_MS = [40, 160];
/** TCP turns a lost packet into a wait for it to be sent again. */
const STALL = { chance: 0.05, millis: 1000 };
const CHANCE_OF_A_CUT = 0.01;

/** Bad Wi-Fi in front of a port on loopback: each piece is late, some stall, and some cut the line. */
export async function lossyLink(port) {
  const link = { cuts: 0 };
  const listener = createServer((browser) => {
    const server = connect(port, "127.0.0.1");
    const cut = () => [browser, server].map((socket) => socket.destroy());
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      let queue = Promise.resolve();
      const inTurn = (step) => {
        const [least, most] = DELAY_MS;
        const stall = Math.random() < STALL.chance ? STALL.millis : 0;
        const due = sleep(least + Math.random() * (most - least) + stall);
        queue = Promise.all([queue, due]).then(step);
      };
      from.on("data", (piece) => {
        const isCut = Math.random() < CHANCE_OF_A_CUT;
        link.cuts += Number(isCut);
        inTurn(isCut ? cut : () => to.write(piece));
      });
      from.on("end", () => inTurn(() => to.end()));
      from.on("error", cut);
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  listener.unref();
  return Object.assign(link, { url: `http://127.0.0.1:${listener.address().port}/` });
}
