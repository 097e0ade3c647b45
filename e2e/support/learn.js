import { expect } from "@playwright/test";

/** The link of a lesson, a puzzle or a list, which is named by what it starts with. */
export function entry(game, name) {
  return game.page.getByRole("link", { name: new RegExp(`^${name}( |$)`) }).first();
}

export function tickOf(game, name) {
  return entry(game, name).getByRole("img", { name: "Done" });
}

/** Plays one move, as soon as one is asked for. */
export async function answer(game, square) {
  await game.page.locator("[data-mover]").waitFor();
  await game.play(square);
}

/** Plays what the hint points at, until the task is solved. */
export async function solveByHints(game) {
  const { page } = game;
  const solved = page.locator("[data-do=go_on]");
  while (true) {
    await solved.or(page.locator("[data-mover]")).waitFor();
    if (await solved.isVisible()) return;
    await page.locator("[data-do=hint]").press("Enter");
    const advice = await page.locator(".caption .advice").textContent();
    await game.square(advice.match(/[a-o]\d+/)[0]).press("Enter");
  }
}

export function expectThreats(game) {
  return expect(game.page.locator(".threats")).toBeAttached();
}
