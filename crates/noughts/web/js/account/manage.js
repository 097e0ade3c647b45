// The signed-in player's own account: password, data, signing out and deleting.

import { manageView } from "../../wasm/screens.js";
import { PASSWORD_PATIENCE_MS } from "../api.js";
import { Forms } from "../form.js";
import { navigate, toast } from "../page.js";
import { call, setPlayer } from "../session.js";
import { keysStartingWith, write } from "../storage.js";
import { say } from "../words.js";

/** @import { Player } from "../session.js" */

/**
 * @param {Player} me
 * @param {AbortSignal} left
 */
export function openManage(me, left) {
  const forms = new Forms("account.title", (forms) => manageView(me.name ?? "", forms), left);
  return forms.screen({
    async download(_, link) {
      // A download that fails says nothing, so a request that does goes first.
      await call("GET", "me");
      const href = link.getAttribute("href");
      Object.assign(document.createElement("a"), { href, download: "" }).click();
    },
    change_password: forms.onSubmit(async (values) => {
      await call("PUT", "me/password", values, PASSWORD_PATIENCE_MS);
      return "account.password_changed";
    }),
    delete_account: forms.onSubmit(async (values) => {
      await call("DELETE", "me", values, PASSWORD_PATIENCE_MS);
      setPlayer(null);
      for (const key of keysStartingWith("noughts.")) if (key.includes(me.id)) write(key, null);
      navigate(location.pathname);
      toast(say("account.deleted"));
      return undefined;
    }),
  });
}
