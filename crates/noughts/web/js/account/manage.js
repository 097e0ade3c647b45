// The signed-in player's own account: password, data, signing out and deleting.

import { PASSWORD_PATIENCE_MS } from "../api.js";
import { el, showSheet } from "../dom.js";
import { navigate, toast } from "../page.js";
import { call, setPlayer } from "../session.js";
import { keysStartingWith, write } from "../storage.js";
import { field, form, onSubmit } from "./form.js";
import { PASSWORD_HELP } from "./sign-in.js";

/** @import { Screen } from "../page.js" */
/** @import { Player } from "../session.js" */

const EXPORT = "api/v1/me/export";

/**
 * @param {Player} me
 * @returns {Screen}
 */
export function openManage(me) {
  // Password managers need to be told whose password is changing.
  const username = () =>
    el("input", { hidden: "", autocomplete: "username", value: me.name ?? "" });
  showSheet(
    "Account",
    accountBar(me, el("a", { class: "button", href: "#games" }, "My games")),
    el("h3", {}, "Change password"),
    form(
      "change_password",
      "Change password",
      username(),
      field("Current password", {
        name: "old",
        type: "password",
        autocomplete: "current-password",
      }),
      field(
        "New password",
        { name: "new", type: "password", autocomplete: "new-password" },
        PASSWORD_HELP,
      ),
    ),
    el("h3", {}, "Your data"),
    el("a", { class: "button", href: EXPORT, "data-do": "download" }, "Download my data"),
    el(
      "details",
      {},
      el("summary", {}, "Delete my account"),
      el(
        "p",
        {},
        "This removes your account and its games for good. People you played online keep their own copy of those games.",
      ),
      form(
        "delete_account",
        "Delete for good",
        username(),
        field("Your password", {
          name: "password",
          type: "password",
          autocomplete: "current-password",
        }),
      ),
    ),
  );
  return {
    commands: {
      async download() {
        // A download that fails says nothing, so a request that does goes first.
        await call("GET", "me");
        el("a", { href: EXPORT, download: "" }).click();
      },
      change_password: onSubmit(async (values) => {
        await call("PUT", "me/password", values, PASSWORD_PATIENCE_MS);
        return "Password changed. Your other devices have been signed out.";
      }),
      delete_account: onSubmit(async (values) => {
        await call("DELETE", "me", values, PASSWORD_PATIENCE_MS);
        setPlayer(null);
        for (const key of keysStartingWith("noughts.")) if (key.includes(me.id)) write(key, null);
        navigate(location.pathname);
        toast("Your account has been deleted.");
        return undefined;
      }),
    },
  };
}

/**
 * @param {Player} me
 * @param {HTMLElement} link
 */
export function accountBar(me, link) {
  const name = el("p", {}, "Signed in as ", el("bdi", {}, me.name ?? ""));
  return el(
    "div",
    { class: "bar" },
    name,
    link,
    el("button", { "data-do": "sign_out" }, "Sign out"),
  );
}
