import { api } from "../api.js";
import { el, showSheet } from "../dom.js";
import { reroute, toast } from "../page.js";
import { playerKnown, setPlayer } from "../session.js";
import { field, form, onSubmit } from "./form.js";

/** @import { Screen } from "../page.js" */

export const PASSWORD_HELP = "At least 8 characters. A few words together make a good one.";

/**
 * @param {boolean} isInterrupting whether the visitor was on the way to another screen
 * @returns {Screen}
 */
export function openSignIn(isInterrupting) {
  showSheet(
    "Sign in",
    el(
      "p",
      {},
      "New here? ",
      el("a", { href: "#sign-up" }, "Sign up"),
      " to keep every game you play.",
    ),
    form(
      "sign_in",
      "Sign in",
      field("Name or e-mail", { name: "name", autocomplete: "username" }),
      field("Password", { name: "password", type: "password", autocomplete: "current-password" }),
    ),
    el(
      "p",
      { class: "quiet" },
      "Forgotten your password? Ask whoever hosts this site to run ",
      el("code", {}, "noughts user reset-password"),
      ".",
    ),
  );
  return { commands: { sign_in: onSubmit((values) => enter("sessions", values, isInterrupting)) } };
}

/** @returns {Screen} */
export function openSignUp() {
  showSheet(
    "Sign up",
    el("p", {}, "Have an account already? ", el("a", { href: "#sign-in" }, "Sign in"), "."),
    form(
      "sign_up",
      "Sign up",
      field(
        "Name or e-mail",
        { name: "name", autocomplete: "username" },
        "Other players never see it.",
      ),
      field(
        "Password",
        { name: "password", type: "password", autocomplete: "new-password" },
        PASSWORD_HELP,
      ),
    ),
  );
  return { commands: { sign_up: onSubmit((values) => enter("accounts", values, false)) } };
}

/**
 * @param {"sessions" | "accounts"} path
 * @param {object} credentials
 * @param {boolean} staysHere
 * @returns {Promise<undefined>}
 */
async function enter(path, credentials, staysHere) {
  await playerKnown();
  await api("POST", path, credentials);
  const me = await api("GET", "me");
  setPlayer(me);
  if (!staysHere) history.replaceState(history.state, "", "#");
  reroute();
  toast(`Signed in as ${me.name}.`);
}
