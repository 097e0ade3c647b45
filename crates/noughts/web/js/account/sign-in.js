import { codeOf, isPassing, PASSWORD_PATIENCE_MS } from "../api.js";
import { ask, el, showSheet } from "../dom.js";
import { keepRound } from "../outbox.js";
import { redirect, reroute, toast } from "../page.js";
import { catchUp, handOverTo, profile } from "../profile.js";
import { call, player, playerKnown, setPlayer } from "../session.js";
import { keysStartingWith, read, write } from "../storage.js";
import { checkbox, field, form, onSubmit } from "./form.js";

/** @import { Screen } from "../page.js" */

export const PASSWORD_HELP = "At least 8 characters. A few words together make a good one.";
const RETRY_MS = 1000;
const FORFEIT = {
  title: "Give up your online game?",
  text: "This browser is playing a game against that very account, and nobody can hold both seats. Signing in resigns it.",
  no: "Keep playing",
  yes: "Resign and sign in",
};

let wasUnanswered = false;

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
      staySignedIn(),
    ),
    el("p", { class: "quiet" }, "Forgotten your password? Whoever hosts this site can reset it."),
  );
  /** @type {Record<string, string>} */
  let typed = {};
  return {
    commands: {
      sign_in: onSubmit(async (values) => {
        typed = values;
        await enter("sessions", values, { staysHere: isInterrupting }).catch((error) => {
          if (codeOf(error) !== "would_forfeit") throw error;
          ask(FORFEIT, "forfeit");
        });
        return undefined;
      }),
      forfeit: () => enter("sessions", typed, { staysHere: isInterrupting, forfeit: true }),
    },
  };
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
      staySignedIn(),
    ),
  );
  return { commands: { sign_up: onSubmit((values) => enter("accounts", values, {})) } };
}

function staySignedIn() {
  const help = "For your own device only. Without it, closing the browser signs you out.";
  return checkbox("Stay signed in", "stay_signed_in", help);
}

/**
 * @param {"sessions" | "accounts"} path
 * @param {Record<string, string>} values
 * @param {{staysHere?: boolean, forfeit?: boolean}} options
 * @returns {Promise<undefined>}
 */
async function enter(path, values, { staysHere, forfeit }) {
  const stays = "stay_signed_in" in values;
  await playerKnown();
  const guest = player()?.id;
  const body = { ...values, stay_signed_in: stays, forfeit };
  await (path === "accounts" ? createAccount(body) : sendPassword(path, body));
  const me = await whoAmI();
  if (path === "accounts") handOverTo(me.id);
  if (guest) inheritFrom(guest, me.id);
  setPlayer({ ...me, endsWithBrowser: !stays });
  // Another tab may have seen the new account, and opened its profile, before the hand-over.
  catchUp();
  if (path === "accounts" && !JSON.parse(profile.record()).withdrawn) keepRound();
  if (staysHere) reroute();
  else redirect("#");
  toast(`Signed in as ${me.name}.`);
}

/**
 * @param {"sessions" | "accounts"} path
 * @param {object} body
 */
function sendPassword(path, body) {
  return call("POST", path, body, PASSWORD_PATIENCE_MS);
}

/**
 * A name that is taken after a try that got no answer was most likely taken by that try.
 * @param {object} body
 */
async function createAccount(body) {
  try {
    await sendPassword("accounts", body);
  } catch (error) {
    wasUnanswered ||= isPassing(error);
    if (!wasUnanswered || codeOf(error) !== "name_taken") throw error;
    await sendPassword("sessions", body).catch(() => Promise.reject(error));
  }
  wasUnanswered = false;
}

/**
 * The account gets the guest's seats, and so whatever this device still has to tell those tables.
 * @param {string} guest
 * @param {string} account
 */
function inheritFrom(guest, account) {
  for (const key of keysStartingWith(`noughts.action.${guest}.`)) {
    write(key.replace(guest, account), read(key));
    write(key, null);
  }
}

/** The browser is signed in by now, so giving up would hide that from whoever is at it. */
async function whoAmI() {
  for (;;) {
    try {
      return await call("GET", "me");
    } catch (error) {
      if (!isPassing(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
