import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { BINARY } from "./support/server.js";

test("the exported file plays from disk, alone, with the computer", async ({
  visitor,
  folder,
  context,
}) => {
  const file = join(folder, "game.html");
  execFileSync(BINARY, ["export", file]);
  const { href } = pathToFileURL(file);
  const requested = new Set();
  context.on("request", (request) => requested.add(request.url()));

  await visitor.open(href);
  await visitor.expectComputerToPlay();
  await visitor.reload();
  await visitor.expectMarks({ a1: "X", b2: "O" });
  expect([...requested].filter((url) => !/^(data|blob):/.test(url))).toEqual([href]);
});
