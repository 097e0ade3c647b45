// Signing out needs neither the server nor the account's screens.

import { tell } from "./ask.js";
import { countUnsent } from "./outbox.js";
import { navigate, toast } from "./page.js";
import { endSession } from "./session.js";
import { say } from "./words.js";

export function signOut() {
  const unsent = countUnsent();
  endSession();
  navigate(location.pathname);
  if (unsent === 0) toast(say("account.signed_out"));
  else tell(say("account.signed_out"), say("account.unsent", { count: unsent }));
}
