// The screen of an online table.

import { appearanceView, readPlayer, reconnectingView } from "../../wasm/screens.js";
import { codeOf, isPassing } from "../api.js";
import { notation, otherSide } from "../game.js";
import {
  beckon,
  closeDialog,
  draw,
  drawDialog,
  navigate,
  openDialog,
  reasonFor,
  remember,
  reroute,
  toast,
} from "../page.js";
import { replayAddress } from "../replay.js";
import { call, checkPlayer, playerKnown } from "../session.js";
import { shareCommands } from "../share.js";
import { sound } from "../sound.js";
import { say } from "../words.js";
import { failureOf, watchActions } from "./actions.js";
import { changesSinceLastVisit, keepInSettings } from "./appearance.js";
import { Connection } from "./connection.js";
import { askToResign, showInvitation } from "./dialogs.js";
import { announceChanges } from "./news.js";
import { beSomeone, chosenAppearance } from "./seats.js";
import { Visit } from "./visit.js";

/** @import { Appearance } from "../game.js" */
/** @import { Screen } from "../page.js" */
/** @import { Request } from "./actions.js" */
/** @import { Action, Table } from "wire" */

/** An action that is confirmed sooner than this never shows as unconfirmed. */
const SLOW_MS = 800;
const RETRY_MS = 1500;

/**
 * Waits for the server if it is away, as after a reload in the middle of a restart.
 * @param {string} id
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function openTable(id, left) {
  for (;;) {
    try {
      const asking = call("GET", `tables/${encodeURIComponent(id)}`);
      const [table] = await Promise.all([asking, playerKnown()]);
      left.throwIfAborted();
      return new TableScreen(table, left);
    } catch (error) {
      if (left.aborted || !isPassing(error)) throw error;
      draw(reconnectingView());
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

class TableScreen {
  #visit;
  #left;
  #connection;
  /** How the visitor will appear if they join. */
  #newcomer = chosenAppearance("o");
  #isSlow = false;
  #slowTimer = 0;
  /** This page's latest move, which has made its sound already. */
  #ownMove = "";
  #drawn = "";

  /**
   * @param {Table} table
   * @param {AbortSignal} left
   */
  constructor(table, left) {
    this.#visit = new Visit(table);
    this.#left = left;
    this.#connection = new Connection(
      table.id,
      {
        onTable: (table, isFirst) => this.#hear(table, isFirst),
        onDismissed: (code) => (code === "no_such_table" ? reroute() : checkPlayer()),
        onLost: () => this.draw(),
      },
      left,
    );
    watchActions(
      {
        table: table.id,
        onConfirmed: (request, table) => this.#confirm(request, table),
        onRefused: (request, error) => this.#fail(request, error),
      },
      left,
    );
    this.#bringChangesFromSettings();
    if (history.state?.isNewTable) {
      remember({ isNewTable: false });
      showInvitation(table);
    }
  }

  /** @type {Screen["commands"]} */
  commands = {
    ...shareCommands,
    move: (square) => {
      const { you, status } = this.#visit.table;
      if (status === "won" || status === "drawn") return beckon();
      this.#act({ type: "move", square });
      this.#ownMove = square;
      sound(you ?? "o");
    },
    join: async () => {
      await beSomeone();
      if (!this.#isPending("join")) this.#act({ type: "join", player: this.#newcomer });
    },
    undo: () => this.#act({ type: "ask_takeback" }),
    accept_takeback: () => this.#act({ type: "accept_takeback" }),
    decline_takeback: () => this.#act({ type: "decline_takeback" }),
    rematch: () => this.#isPending("rematch") || this.#act({ type: "rematch" }),
    resign: () => askToResign(this.#visit.table.round),
    confirm_resign: (round) => {
      closeDialog();
      this.#act({ type: "resign" }, Number(round));
    },
    leave: () => this.#act({ type: "leave" }),
    back: () => navigate("./"),
    replay: () => {
      const { table } = this.#visit;
      const lineup = { players: table.players, you: "x", computer: null };
      navigate(replayAddress(notation(table), table.resigned), { lineup });
    },
    show_invitation: () => showInvitation(this.#visit.table),
    show_profile: () => this.#showAppearance(),
    name: (name) => this.#changeAppearance({ name }),
    symbol: (symbol) => this.#changeAppearance({ symbol }),
  };

  draw() {
    if (this.#left.aborted) return;
    const { table, pending } = this.#visit;
    this.#timePending(pending.length > 0);
    const link = this.#connection.isLost ? "lost" : this.#isSlow ? "slow" : "good";
    // Someone coming, going or typing their name is no reason to wipe a refusal, or a finger's aim.
    const { position_version, takeback, rematch, turn, you } = this.#visit.expected();
    const moment = JSON.stringify([position_version, table.status, takeback, rematch, link]);
    const title = you && turn === you ? say("status.your_turn") : undefined;
    draw(this.#visit.view(link), { title, keepsNote: moment === this.#drawn });
    this.#drawn = moment;
  }

  /** @param {string} type */
  #isPending(type) {
    return this.#visit.pending.some((request) => request.type === type);
  }

  /** @param {boolean} isPending */
  #timePending(isPending) {
    if (isPending) {
      this.#slowTimer ||= setTimeout(() => {
        this.#isSlow = true;
        this.draw();
      }, SLOW_MS);
    } else {
      clearTimeout(this.#slowTimer);
      [this.#slowTimer, this.#isSlow] = [0, false];
    }
  }

  /**
   * @param {Action} action
   * @param {number} [round]
   */
  #act(action, round) {
    this.#visit.act(action, round);
    // The reply will come by the socket, so now is the time to find out that it is dead.
    this.#connection.ping();
    this.draw();
  }

  /**
   * @param {Table} table
   * @param {boolean} isFirst on its connection, and so right even after a restored backup
   */
  #hear(table, isFirst) {
    // Until a join is answered, a spectator's socket can't say who got the seat.
    const isUnclear = this.#isPending("join") && !table.you && table.status !== "waiting";
    if (!isUnclear && (isFirst || table.version >= this.#visit.table.version)) this.#update(table);
    else this.draw();
  }

  /**
   * @param {Request} request
   * @param {Table} table
   */
  #confirm({ type }, table) {
    if (type === "leave") return navigate("./");
    if (table.version > this.#visit.table.version) this.#update(table);
    else this.draw();
    if (type !== "join") return;
    this.#bringChangesFromSettings();
    // The socket was opened as a spectator's.
    this.#connection.open();
  }

  /**
   * @param {Request} request
   * @param {unknown} error
   */
  #fail(request, error) {
    // What made it fail may not have come by this socket.
    this.#connection.open();
    this.draw();
    if (codeOf(error) === "already_seated") return;
    toast(failureOf(request, error));
    sound("error");
  }

  /** @param {Table} table */
  #update(table) {
    const before = this.#visit.table;
    this.#visit.table = table;
    this.draw();
    if (table.version !== before.version) drawDialog();
    announceChanges(before, table, this.#ownMove);
  }

  /** The visitor's seat and appearance, or those that they would have by joining. */
  #appearance() {
    const { you, players } = this.#visit.expected({ type: "join", player: this.#newcomer });
    const seat = you ?? "o";
    const isAlone = you === "x" && this.#visit.table.status === "waiting";
    const taken = !you || isAlone ? undefined : players[otherSide(seat)].symbol;
    return { seat, shown: you ? players[seat] : this.#newcomer, taken };
  }

  #showAppearance() {
    openDialog(() => {
      const { shown, seat } = this.#appearance();
      return appearanceView(JSON.stringify(shown), seat);
    });
  }

  /** @param {Partial<Appearance>} changed */
  #changeAppearance(changed) {
    this.#appearAs(changed);
    keepInSettings(changed);
    const { id, you } = this.#visit.table;
    if (you) changesSinceLastVisit(id, you);
    drawDialog();
  }

  /** @param {Partial<Appearance>} changed */
  #appearAs(changed) {
    const { shown, taken } = this.#appearance();
    const { name, symbol } = { ...shown, ...changed };
    const player = JSON.parse(readPlayer(name ?? "", symbol, taken));
    if (!this.#visit.expected().you) this.#newcomer = player;
    else if (player.name !== shown.name || player.symbol !== shown.symbol) {
      this.#act({ type: "set_player", player });
    }
  }

  #bringChangesFromSettings() {
    const { id, you } = this.#visit.table;
    if (!you) return;
    for (const [part, value] of Object.entries(changesSinceLastVisit(id, you))) {
      try {
        this.#appearAs({ [part]: value });
      } catch (error) {
        toast(reasonFor(error));
      }
    }
  }
}
