// The screen of an online table. The server is the referee: this page only draws its own move early.

import { visitView } from "../../wasm/noughts.js";
import { api, notation, statusOf } from "../api.js";
import { device } from "../device.js";
import { closeDialog, draw, navigate, note, openDialog, reroute, toast } from "../page.js";
import { replayAddress } from "../replay.js";
import { checkPlayer, playerKnown } from "../session.js";
import { shareCommands } from "../share.js";
import { sound } from "../sound.js";
import { Connection } from "./connection.js";
import { askToResign, showInvitation } from "./dialogs.js";
import { fateOf, loadPending, pendingMove, savePending } from "./pending.js";
import { join, profile } from "./seats.js";

/** @import { Screen } from "../page.js" */
/** @import { Pending } from "./pending.js" */
/** @import { Table } from "./seats.js" */

const TYPING_PAUSE_MS = 400;
const RESEND_MS = 1500;

/**
 * @param {string} id
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function openTable(id, left) {
  const table = await fetchTable(id, left);
  left.throwIfAborted();
  return new TableScreen(table, left);
}

/**
 * Waits for the server if it is away, as after a reload in the middle of a restart.
 * @param {string} id
 * @param {AbortSignal} left
 * @returns {Promise<Table>}
 */
async function fetchTable(id, left) {
  for (;;) {
    try {
      return (
        await Promise.all([api("GET", `tables/${encodeURIComponent(id)}`), playerKnown()])
      )[0];
    } catch (error) {
      if (left.aborted || (statusOf(error) >= 400 && statusOf(error) < 500)) throw error;
      draw(
        `<div class="sheet"><h2 role="status">Reconnecting…</h2><a href="./">Play on this device</a></div>`,
      );
      await new Promise((resolve) => setTimeout(resolve, 1500));
    }
  }
}

class TableScreen {
  #table;
  #left;
  #connection;
  /** @type {Pending | null} */
  #pending = null;
  #isReconnecting = false;
  /** The type of the last action sent, which is what an error is about. */
  #lastSent = "";
  #profile = device.profile("x");
  #profileTimer = 0;
  #drawn = "";

  /**
   * @param {Table} table
   * @param {AbortSignal} left
   */
  constructor(table, left) {
    this.#table = table;
    this.#left = left;
    left.addEventListener("abort", () => this.#sendProfile());
    this.#connection = new Connection(
      table.id,
      {
        onMessage: (message, isFirst) => this.#receive(message, isFirst),
        onLost: (wasOpen) => this.#lose(wasOpen),
      },
      left,
    );
    this.#pending = loadPending(table.id);
    const refusal = this.#settlePending(false);
    if (refusal) toast(refusal);
    if (history.state?.isNewTable) {
      history.replaceState({ isInside: true }, "");
      showInvitation(table);
    }
  }

  /** @type {Screen["commands"]} */
  commands = {
    ...shareCommands,
    move: (square) => this.#move(square),
    join: () => this.#join(),
    undo: () => this.#act({ type: "ask_takeback" }),
    accept_takeback: () => this.#act({ type: "accept_takeback" }),
    decline_takeback: () => this.#act({ type: "decline_takeback" }),
    rematch: () => this.#act({ type: "rematch" }),
    resign: askToResign,
    confirm_resign: () => {
      closeDialog();
      this.#act({ type: "resign" });
    },
    leave: async () => {
      await api("POST", `tables/${this.#table.id}/actions`, { type: "leave" });
      navigate("./");
    },
    back: () => navigate("./"),
    replay: () => navigate(replayAddress(notation(this.#table), this.#table.resigned)),
    show_invitation: () => showInvitation(this.#table),
    show_profile: () => openDialog(() => device.profileView()),
    show_settings: () => openDialog(() => device.profileView()),
  };

  draw() {
    if (this.#left.aborted) return;
    // Someone coming or going is no reason to wipe a refusal, or a finger's aim.
    const moment = `${this.#table.version} ${this.#pending?.square} ${this.#isReconnecting}`;
    draw(this.#view(this.#pending?.square), { keepsNote: moment === this.#drawn });
    this.#drawn = moment;
    const { turn, you } = this.#table;
    document.title = you && turn === you && !this.#pending ? "Your turn – noughts" : "noughts";
    clearTimeout(this.#profileTimer);
    this.#profileTimer = setTimeout(() => this.#sendProfile(), TYPING_PAUSE_MS);
  }

  /** @param {string} [pending] */
  #view(pending) {
    const table = this.#table;
    return visitView(
      JSON.stringify({
        table,
        connected: table.connected,
        pending,
        reconnecting: this.#isReconnecting,
      }),
    );
  }

  /** @param {string} square */
  #move(square) {
    if (this.#pending) throw new Error("Your move is on its way.");
    // Drawing the move is what checks it.
    this.#view(square);
    this.#setPending(pendingMove(this.#table, square));
    this.#sendPending();
    this.draw();
    sound("move");
  }

  async #join() {
    this.#table = await join(this.#table.id);
    this.#profile = device.profile("x");
    if (this.#left.aborted) return;
    // The socket was opened as a spectator's.
    this.#connection.reconnect();
    this.draw();
  }

  /** @param {{type: string} & Record<string, unknown>} action */
  #act(action) {
    if (!this.#send(action)) throw new Error("There is no connection yet. Try again in a moment.");
  }

  /** @param {{type: string} & Record<string, unknown>} action */
  #send(action) {
    this.#lastSent = action.type;
    return this.#connection.send(action);
  }

  #sendPending() {
    this.#send({ type: "move", square: this.#pending?.square, version: this.#table.version });
  }

  /** @param {Pending | null} pending */
  #setPending(pending) {
    this.#pending = pending;
    savePending(this.#table.id, pending);
  }

  /**
   * @param {Table & {type: "table"} | {type: "error", detail: string, status?: number} | {type: "pong"}} message
   * @param {boolean} isFirst on this connection
   */
  #receive(message, isFirst) {
    if (message.type === "table") this.#update(message, isFirst);
    if (message.type !== "error") return;
    // A move on an old version is settled by the newer table, which is bound to arrive.
    if (this.#lastSent === "move" && message.status === 409) return;
    if (this.#lastSent === "move" && message.status === 503) {
      // The database is away, and may even have stored the move. Sending it again is safe.
      setTimeout(() => this.#pending && this.#sendPending(), RESEND_MS);
      return note(message.detail);
    }
    if (this.#lastSent === "move" && this.#pending) this.#setPending(null);
    this.#complain(message.detail);
  }

  /**
   * @param {Table} table
   * @param {boolean} isFirst
   */
  #update(table, isFirst) {
    const [before, wasShown] = [this.#table, this.#pending?.square];
    this.#table = table;
    this.#isReconnecting = false;
    const refusal = this.#settlePending(isFirst || table.version !== before.version);
    if (refusal) return this.#complain(refusal);
    this.draw();
    announceChanges(before, table, wasShown);
  }

  /**
   * @param {boolean} resend whether a move that is still due needs sending again
   * @returns {string | undefined} why the pending move was refused, if it was
   */
  #settlePending(resend) {
    if (!this.#pending) return;
    const { square } = this.#pending;
    let fate = fateOf(this.#pending, this.#table);
    try {
      if (fate === "due") this.#view(square);
    } catch {
      fate = "refused";
    }
    if (fate !== "due") this.#setPending(null);
    else if (resend) this.#sendPending();
    if (fate === "refused") return `The game moved on, so ${square} was not played.`;
  }

  /** @param {string} reason */
  #complain(reason) {
    this.draw();
    note(reason);
    sound("error");
  }

  /** @param {boolean} wasOpen */
  async #lose(wasOpen) {
    this.#isReconnecting = true;
    this.draw();
    if (wasOpen) return;
    // A socket that fails to open doesn't say why, but a plain request does.
    try {
      await api("GET", `tables/${this.#table.id}`);
    } catch (error) {
      if (statusOf(error) === 401) await checkPlayer();
      if ([401, 404].includes(statusOf(error)) && !this.#left.aborted) reroute();
    }
  }

  /** Tells the table when the name or symbol on this device changes. */
  #sendProfile() {
    const [{ you }, chosen] = [this.#table, device.profile("x")];
    if (!you || chosen === this.#profile) return;
    if (this.#send({ type: "set_player", player: profile(you) })) this.#profile = chosen;
  }
}

/**
 * The news that the drawing alone would not get across.
 * @param {Table} before
 * @param {Table} table
 * @param {string} [alreadyShown] this page's own move
 */
function announceChanges(before, table, alreadyShown) {
  if (before.status === "waiting" && table.status === "playing") {
    if (table.you === "x") closeDialog();
    sound("move");
  } else if (before.status === "playing" && table.status !== "playing") {
    const hasLost = table.you && table.winner !== table.you;
    sound(!table.winner ? "tie" : hasLost ? "loss" : "win");
  } else if (table.moves.length > before.moves.length) {
    if (table.moves.at(-1) !== alreadyShown) sound("move");
  } else if (table.you && before.takeback === table.you && !table.takeback) {
    toast(
      table.moves.length < before.moves.length
        ? "Your move was taken back."
        : "The takeback was declined.",
    );
  }
}
