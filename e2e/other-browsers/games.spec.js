import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base } from "../support/fixtures.js";
import { X_WINS } from "../support/game.js";
import { BINARY } from "../support/server.js";
import { launch } from "./launch.js";
import { Player } from "./player.js";

const test = base.extend({
  newPlayer: async ({ folder, server }, use, { project }) => {
    const deadEnd = createServer((socket) => socket.destroy());
    await once(deadEnd.listen(0, "127.0.0.1"), "listening");
    const stops = [];
    await use(async (url = server.url) => {
      const proxy = `127.0.0.1:${deadEnd.address().port}`;
      const { browser, stop } = await launch(project.name, folder, proxy);
      stops.push(stop);
      const player = new Player(browser);
      await player.open(url);
      return player;
    });
    await Promise.all(stops.map((stop) => stop()));
    deadEnd.close();
  },
});

async function expectComputerToPlay(player) {
  await player.press("Computer");
  await player.play("a1");
  await player.expectMessage("Your turn");
  await player.expectLastMark("O");
}

test("two play on one device, with an emoji for a symbol", async ({ newPlayer }) => {
  const player = await newPlayer();
  await player.pressSeat("x");
  await player.typeSymbol("👩‍🚀");
  await player.press("Close");
  await player.play(X_WINS);
  await player.expectMark("c1", "👩‍🚀");
  await player.expectMessage("wins!");
  await player.expectWins("x", 1);
});

test("the computer plays, in the exported file too", async ({ newPlayer, folder }) => {
  const player = await newPlayer();
  await expectComputerToPlay(player);

  const file = join(folder, "game.html");
  execFileSync(BINARY, ["export", file]);
  await player.open(pathToFileURL(file).href);
  await expectComputerToPlay(player);
});

test("two play online", async ({ newPlayer }) => {
  const host = await newPlayer();
  await host.press("Invite a friend");
  const friend = await newPlayer(await host.takeLink());
  await friend.press("Join game");
  for (const [index, square] of X_WINS.split(" ").entries()) {
    const player = index % 2 ? friend : host;
    await player.expectMessage("Your turn");
    await player.play(square);
  }
  await host.expectMessage("You win!");
  await friend.expectMessage("You lose");
  await friend.expectWins("x", 1);
});
