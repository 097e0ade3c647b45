import { expect } from "@playwright/test";

export const PASSWORD = "three plain words";

/** Types each value into the field with that label, and presses the button. */
export async function submit(game, button, values) {
  for (const [label, value] of Object.entries(values)) await input(game, label).fill(value);
  await game.button(button).click();
}

export function input(game, label) {
  return game.page.getByLabel(label, { exact: true });
}

export async function signUp(game, name, { stays } = {}) {
  await game.link("Sign in").click();
  await game.link("Sign up").click();
  await expect(game.heading("Sign up")).toBeVisible();
  if (stays) await input(game, "Stay signed in").check();
  await enter(game, "Sign up", name, PASSWORD);
}

export async function signIn(game, name, password = PASSWORD) {
  await game.link("Sign in").click();
  await enter(game, "Sign in", name, password);
}

export async function signOut(game) {
  await openMyGames(game);
  await game.button("Sign out").click();
  await expect(game.board).toBeVisible();
}

export async function openMyGames(game) {
  await game.link("My games").click();
  await expect(game.heading("My games")).toBeVisible();
  await expect(game.page.getByText("Loading…")).toBeHidden();
}

export async function openAccount(game) {
  await openMyGames(game);
  await game.link("Account").click();
  await expect(game.heading("Account")).toBeVisible();
}

/** The entries of "My games". */
export function cards(game) {
  return game.page.locator(".sheet").getByRole("listitem");
}

/** Waits until the server holds just these games for whoever is signed in, newest first. */
export function expectHistory(game, movesOfEach) {
  const stored = async () => {
    const { games } = await (await fetch("api/v1/games")).json();
    return games.map(({ moves }) => moves.join(" "));
  };
  return expect.poll(() => game.page.evaluate(stored)).toEqual(movesOfEach);
}

async function enter(game, button, name, password) {
  await submit(game, button, { "Name or e-mail": name, Password: password });
  await expect(game.board).toBeVisible();
}
