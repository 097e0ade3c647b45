import { headerView } from "../wasm/page.js";
import { isUnsaved } from "./outbox.js";
import { byId } from "./page.js";
import { patch } from "./patch.js";
import { profile } from "./profile.js";
import { account } from "./session.js";

export function drawHeader() {
  const hasServer = Boolean(document.body.dataset.hasServer);
  const html = headerView(hasServer, profile.muted, account()?.name, isUnsaved());
  patch(byId("header"), html);
}
