// What the page's header shows of the current person.

import { byId } from "./page.js";
import { profile } from "./profile.js";
import { account } from "./session.js";

export function drawMute() {
  byId("mute").setAttribute("aria-pressed", String(profile.muted));
}

export function drawAccount() {
  const name = account()?.name ?? "";
  byId("account-link").setAttribute("href", name ? "#games" : "#sign-in");
  byId("account-label").textContent = name ? "My games" : "Sign in";
  document.body.classList.toggle("signed-in", Boolean(name));
  byId("signed-in").hidden = !name;
  byId("signed-in-name").textContent = name;
}
