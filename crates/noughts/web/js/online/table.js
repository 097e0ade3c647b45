// The screen of an online table.

import { appearanceView, readPlayer } from "../../wasm/screens.js";
import { codeOf } from "../api.js";
import { notation, otherSide } from "../game.js";
import {
  beckon,
  closeDialog,
  draw,
  drawDialog,
  navigate,
  openDialog,
  reasonFor,
  redirect,
  remember,
  reroute,
  toast,
} from "../page.js";
import { replayAddress, stopOf } from "../replay.js";
import { checkPlayer } from "../session.js";
import { shareCommands } from "../share.js";
import { sound } from "../sound.js";
import { say } from "../words.js";
import { failureOf, watchActions } from "./actions.js";
import { changesSinceLastVisit, keepInSettings } from "./appearance.js";
import { Connection } from "./connection.js";
import { askToResign, showInvitation } from "./dialogs.js";
import { announceChanges } from "./news.js";
import { reach } from "./reach.js";
import { beSomeone, chosenAppearance } from "./seats.js";
import { Timing } from "./timing.js";
import { Visit } from "./visit.js";

/** @import { Appearance } from "../game.js" */
/** @import { Screen } from "../page.js" */
/** @import { Request } from "./actions.js" */
/** @import { Action, Table } from "wire" */

/** An action that is confirmed sooner than this never shows as unconfirmed. */
const SLOW_MS = 800;

/**
 * @param {string} id
 * @param {AbortSignal} left
 * @returns {Promise<Screen>}
 */
export async function openTable(id, left) {
  /** @type {Table} */
  const table = await reach(`tables/${encodeURIComponent(id)}`, left);
  if (!table.room || !table.turn) return new TableScreen(table, left);
  // Only there will the player be given the next round.
  redirect(`?r=${table.room}`);
  return { commands: {} };
}

export class TableScreen {
  /** For a room to fill in, as `noughts_view::online::Banner`. @type {object | undefined} */
  banner;
  #visit;
  #left;
  #connection;
  #timing;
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
    this.#timing = new Timing(
      // That the connection is lost is the more useful thing to know.
      (side) =>
        side === this.#visit.table.you &&
        side === this.#visit.expected().turn &&
        !this.#connection.isLost,
      () => this.draw(),
      left,
    );
    this.#timing.hear(table);
    this.#connection = new Connection(
      `tables/${table.id}`,
      {
        onNews: (/** @type {Table} */ table, isFirst) => this.#hear(table, isFirst),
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
      showInvitation(() => this.#visit.table);
    }
  }

  /** @type {Screen["commands"]} */
  commands = {
    ...shareCommands,
    move: (square) => {
      const { you, ending } = this.#visit.table;
      if (ending) return beckon();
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
    offer_draw: () => this.#act({ type: "offer_draw" }),
    accept_draw: () => this.#act({ type: "accept_draw" }),
    decline_draw: () => this.#act({ type: "decline_draw" }),
    abandon: () => this.#act({ type: "abandon" }),
    set_clock: (clock) => this.#act({ type: "set_clock", clock: JSON.parse(clock) }),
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
      navigate(replayAddress(notation(table), stopOf(table)), { lineup });
    },
    show_invitation: () => showInvitation(() => this.#visit.table),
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
    const { position_version, takeback, draw_offer, rematch, turn, you } = this.#visit.expected();
    const offers = [takeback, draw_offer, rematch];
    const moment = JSON.stringify([position_version, table.status, offers, link]);
    const title = you && turn === you ? say("status.your_turn") : undefined;
    const view = this.#visit.view({
      link,
      may_abandon: this.#timing.mayAbandon,
      banner: this.banner,
    });
    draw(view, { title, keepsNote: moment === this.#drawn });
    this.#timing.draw();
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
    this.#timing.hear(table);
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
    const { id, you, room } = this.#visit.table;
    if (!you || room) return;
    for (const [part, value] of Object.entries(changesSinceLastVisit(id, you))) {
      try {
        this.#appearAs({ [part]: value });
      } catch (error) {
        toast(reasonFor(error));
      }
    }
  }
}
