import { expect } from "@playwright/test";

/** Makes a table, and gives the link to it. */
export async function invite(host) {
  await host.button("Invite a friend").click();
  return host.takeLink();
}

export async function join(friend) {
  await friend.button("Join game").click();
  await expect(friend.button("Resign")).toBeVisible();
}

/** Gives the friend, who plays O on a device of their own. */
export async function startTable(host, newDevice) {
  const friend = await newDevice(await invite(host));
  await join(friend);
  await expect(host.message).toHaveText("X Your turn");
  return friend;
}

/** The two take turns, each waiting for theirs. */
export async function playInTurn(first, second, moves) {
  for (const [index, square] of moves.split(" ").entries()) {
    const player = index % 2 ? second : first;
    await expect(player.message).toContainText("Your turn");
    await player.play(square);
  }
}
