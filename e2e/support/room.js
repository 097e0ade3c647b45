import { expect } from "@playwright/test";

/** Makes a room with these choices, and gives its code. */
export async function hostRoom(host, ...choices) {
  await host.link("Rooms").click();
  for (const name of choices) await host.page.getByRole("radio", { name, exact: true }).check();
  await host.button("Host a room").click();
  return (await host.page.locator(".code").textContent()).trim();
}

export async function typeCode(pupil, code) {
  await pupil.link("Rooms").click();
  await pupil.page.getByRole("textbox", { name: "Room code" }).fill(code);
  await pupil.button("Join the room").click();
}

/** The name that the room has given them. */
export function nameOf(pupil) {
  return pupil.page.locator(".lobby > h2 bdi").textContent();
}

/** Gives so many pupils, each in the room on a device of their own, and with their `name`. */
export async function admit(host, newDevice, count) {
  const pupils = [];
  while (pupils.length < count) {
    const pupil = await newDevice(host.page.url());
    await pupil.button("Join the room").click();
    pupils.push(Object.assign(pupil, { name: await nameOf(pupil) }));
  }
  return pupils;
}

/** Waits for a new round between these two, and gives them with the one who starts first. */
export async function inOrderOfPlay(one, other) {
  for (const player of [one, other]) await expect(player.button("Resign")).toBeVisible();
  return (await one.message.textContent()).includes("Your turn") ? [one, other] : [other, one];
}

export function rowOf(host, name) {
  return host.page
    .getByRole("list", { name: "Standings" })
    .getByRole("listitem")
    .filter({ hasText: name });
}
