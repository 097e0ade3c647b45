import { signInView, signUpView } from "../../wasm/screens.js";
import { codeOf, isPassing, PASSWORD_PATIENCE_MS } from "../api.js";
import { ask } from "../ask.js";
import { Forms } from "../form.js";
import { handProgressTo } from "../learn/progress.js";
import { keepRound } from "../outbox.js";
import { redirect, reroute, toast } from "../page.js";
import { catchUp, handOverTo, profile } from "../profile.js";
import { call, player, playerKnown, setPlayer } from "../session.js";
import { keysStartingWith, read, write } from "../storage.js";
import { keepTrying } from "../wait.js";
import { say } from "../words.js";

const RETRY_MS = 1000;
const FORFEIT = {
  title: "account.forfeit_question",
  text: "account.forfeit_warning",
  no: "table.keep_playing",
  yes: "account.forfeit_yes",
};

let wasUnanswered = false;

/**
 * @param {boolean} isInterrupting whether the visitor was on the way to another screen
 * @param {AbortSignal} left
 */
export function openSignIn(isInterrupting, left) {
  const forms = new Forms("account.sign_in", signInView, left);
  /** @type {Record<string, string>} */
  let typed = {};
  return forms.screen({
    sign_in: forms.onSubmit(async (values) => {
      typed = values;
      await enter("sessions", values, { staysHere: isInterrupting }).catch((error) => {
        if (codeOf(error) !== "would_forfeit") throw error;
        ask(FORFEIT, "forfeit");
      });
      return undefined;
    }),
    forfeit: () => enter("sessions", typed, { staysHere: isInterrupting, forfeit: true }),
  });
}

/** @param {AbortSignal} left */
export function openSignUp(left) {
  const forms = new Forms("account.sign_up", signUpView, left);
  return forms.screen({ sign_up: forms.onSubmit((values) => enter("accounts", values, {})) });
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
  if (path === "accounts") {
    handOverTo(me.id);
    handProgressTo(me.id);
  }
  if (guest) inheritFrom(guest, me.id);
  setPlayer({ ...me, endsWithBrowser: !stays });
  // Another tab may have seen the new account, and opened its profile, before the hand-over.
  catchUp();
  if (path === "accounts" && !JSON.parse(profile.record()).withdrawn) keepRound();
  if (staysHere) reroute();
  else redirect("#");
  toast(say("account.signed_in_as", { name: me.name }));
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
function whoAmI() {
  const ask = () => call("GET", "me");
  return keepTrying(ask, { millis: RETRY_MS }, (error) => {
    if (!isPassing(error)) throw error;
  });
}
