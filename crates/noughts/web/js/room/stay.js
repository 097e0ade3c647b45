// The screen of a room. It gives way to a table for each round, and to practice in between.

import { roomView } from "../../wasm/screens.js";
import { notation, otherSide } from "../game.js";
import { Connection } from "../online/connection.js";
import { Countdown } from "../online/countdown.js";
import { reach } from "../online/reach.js";
import { TableScreen } from "../online/table.js";
import { draw, focusBoard, remember, reroute, toast } from "../page.js";
import { checkPlayer } from "../session.js";
import { isLocal } from "../share.js";
import { sound } from "../sound.js";
import { holdStill } from "../taps.js";
import { say } from "../words.js";
import { roomCommands } from "./commands.js";
import { practiseInRoom } from "./practice.js";

/** @import { Room, Table } from "wire" */
/** @import { Screen } from "../page.js" */

/** @typedef {(Room["boards"][number] | null)[]} Places */

/** A finished round stays in view for this long, unless the next begins sooner. */
const LINGER_MS = 4000;

export class RoomScreen {
  room;
  /** Being shown the door is then no news. */
  isLeaving = false;
  #left;
  #connection;
  #countdown;
  #ownCommands;
  /** What is showing in the room's place. @type {Screen | undefined} */
  #inner;
  #innerVisit = new AbortController();
  #lingerTimer = 0;
  /** A host who plays may keep the room on the projector. */
  #keepsToRoom = false;
  /** Whether anyone has touched this page since its round began. */
  #isAttended = true;
  /** @type {Places} */
  #boards = [];

  /**
   * @param {Room} room
   * @param {AbortSignal} left
   */
  constructor(room, left) {
    this.room = room;
    this.#left = left;
    this.#countdown = new Countdown("room", left);
    this.#ownCommands = {
      ...roomCommands(this),
      practise: () => this.#show((left) => practiseInRoom(this.room.board, left)),
      show_room: () => {
        this.#keepsToRoom = this.room.host;
        this.#show();
      },
      show_round: () => {
        this.#keepsToRoom = false;
        return this.room.table && this.#sitAt(this.room.table);
      },
    };
    this.#connection = new Connection(
      `rooms/${room.id}`,
      {
        onNews: (/** @type {Room} */ room, isFirst) =>
          isFirst || room.version >= this.room.version ? this.#update(room) : this.draw(),
        onDismissed: (code) =>
          code === "no_such_room" ? this.#showTheDoor("room.removed") : checkPlayer(),
        onLost: () => this.draw(),
      },
      left,
    );
    left.addEventListener("abort", () => {
      clearTimeout(this.#lingerTimer);
      this.#innerVisit.abort();
    });
    for (const event of ["click", "keydown"]) {
      addEventListener(
        event,
        () => {
          this.#isAttended = true;
        },
        { signal: left },
      );
    }
    this.#take(room);
    if (room.table) this.#sitAt(room.table);
  }

  /** @returns {Screen["commands"]} */
  get commands() {
    return { ...this.#ownCommands, ...this.#inner?.commands };
  }

  draw() {
    if (this.#left.aborted) return;
    const { members, status, left_ms } = this.room;
    if (this.#inner instanceof TableScreen) {
      const me = ownRow(this.room);
      this.#inner.banner = me && { ...me, members: members.length, status, left_ms };
    }
    if (this.#inner) this.#inner.draw?.();
    else draw(roomView(this.json()), { title: say("header.rooms") });
    this.#countdown.draw();
  }

  json() {
    const { room } = this;
    const { host, pathname } = new URL(room.url);
    return JSON.stringify({
      room,
      code: room.code,
      boards: this.#boards.map(
        (it) => it && { ...it, game: notation({ ...it, board: room.board }) },
      ),
      site: host + pathname.replace(/\/$/, ""),
      path: `api/v1/rooms/${room.id}`,
      is_local: isLocal(room.url),
      is_lost: this.#connection.isLost,
    });
  }

  /** @param {Room} answer to an action, which the socket's news may have overtaken */
  confirm(answer) {
    if (answer.version > this.room.version) this.#update(answer);
  }

  /** @param {Room} room */
  #update(room) {
    if (this.#left.aborted) return;
    const before = this.room;
    this.#take(room);
    const hasEnded = room.status === "over" && before.status !== "over";
    const hasLost = Number(ownRow(room)?.losses) > Number(ownRow(before)?.losses);
    // Or one opponent after another would have to wait out the clock.
    if (hasLost && !this.#isAttended && !room.host && room.status === "playing") {
      return this.#showTheDoor("room.sitting_out");
    }
    if (room.table !== before.table) this.#changeTable(room.table);
    else if (hasEnded && !(this.#inner instanceof TableScreen)) this.#show();
    if (hasEnded && room.host) sound("medal");
    this.draw();
  }

  /** @param {string | null} id */
  #changeTable(id) {
    clearTimeout(this.#lingerTimer);
    if (id) {
      this.#isAttended = false;
      sound("joined");
      if (!this.#keepsToRoom) this.#sitAt(id);
    } else {
      const finished = this.#inner;
      this.#lingerTimer = setTimeout(
        () => finished && finished === this.#inner && this.#show(),
        LINGER_MS,
      );
    }
  }

  /** @param {Room} room */
  #take(room) {
    this.room = room;
    this.#countdown.set(room.left_ms, room.status === "playing");
    this.#boards = keepPlaces(this.#boards, room.boards);
  }

  /** @param {string} id */
  async #sitAt(id) {
    try {
      /** @type {Table} */
      const table = await reach(`tables/${id}`, this.#left, () => {});
      if (this.room.table !== id) return;
      this.#show((left) => new TableScreen(table, left));
      if (!document.querySelector("dialog[open]")) focusBoard();
      toast(say("room.against", { name: table.players[otherSide(table.you)].name ?? "" }));
    } catch (error) {
      // The table has gone, and the room will say what comes next.
      if (!this.#left.aborted) console.warn(error);
    }
  }

  /** @param {(left: AbortSignal) => Screen} [open] with none, the room itself */
  #show(open) {
    this.#innerVisit.abort();
    this.#innerVisit = new AbortController();
    this.#inner = open?.(this.#innerVisit.signal);
    this.draw();
    // A finger may be on its way to what was there a moment ago.
    holdStill(document.querySelector("main > *"));
  }

  /** @param {string} notice the key of the reason */
  #showTheDoor(notice) {
    if (this.isLeaving) return;
    remember({ notice });
    reroute();
  }
}

/** @param {Room} room */
function ownRow({ members, you }) {
  return members.find((member) => member.id === you);
}

/**
 * A board that jumped about on the projector could not be followed, so a new one fills a gap.
 * @param {Places} places
 * @param {Room["boards"]} boards
 * @returns {Places}
 */
function keepPlaces(places, boards) {
  if (boards.length === 0) return [];
  const begun = boards.filter(({ table }) => !places.some((it) => it?.table === table));
  const kept = places.map(
    (place) => boards.find(({ table }) => table === place?.table) ?? begun.shift() ?? null,
  );
  return [...kept, ...begun];
}
