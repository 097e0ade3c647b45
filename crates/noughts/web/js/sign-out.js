// Signing out needs neither the server nor the account's screens.

import { tell } from "./dom.js";
import { countUnsent } from "./outbox.js";
import { navigate, toast } from "./page.js";
import { endSession } from "./session.js";

export function signOut() {
  const unsent = countUnsent();
  endSession();
  navigate(location.pathname);
  if (unsent === 0) return toast("Signed out.");
  const games = unsent === 1 ? "One game is" : `${unsent} games are`;
  tell(
    "Signed out",
    `${games} not saved to your account yet. Nobody else sees what is unsent: it waits on this device until you sign in here again.`,
  );
}
