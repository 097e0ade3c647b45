// The screen of a room. It gives way to a table for each round, and to practice in between.

import { roomView } from "../../wasm/screens.js";
import { otherSide } from "../game.js";
import { Countdown } from "../online/countdown.js";
import { reach } from "../online/reach.js";
import { TableScreen } from "../online/table.js";
import { draw, focusBoard, remember, reroute, toast } from "../page.js";
import { sound } from "../sound.js";
import { holdStill } from "../taps.js";
import { say } from "../words.js";
import { roomCommands } from "./commands.js";
import { practiseInRoom } from "./practice.js";
import { Stay } from "./stay.js";

/** @import { Room, Table } from "wire" */
/** @import { Screen } from "../page.js" */

/** A finished round stays in view for this long, unless the next begins sooner. */
const LINGER_MS = 4000;

export class RoomScreen {
  #stay;
  #left;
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

  /**
   * @param {Room} room
   * @param {AbortSignal} left
   */
  constructor(room, left) {
    this.#left = left;
    this.#stay = new Stay(
      room,
      {
        onNews: (before) => this.#follow(before),
        onLink: () => this.draw(),
        onRemoved: () => this.#showTheDoor("room.removed"),
      },
      left,
    );
    this.#countdown = new Countdown("room", left);
    this.#ownCommands = {
      ...roomCommands(this.#stay),
      practise: () => this.#show((left) => practiseInRoom(this.#stay.room.board, left)),
      show_room: () => {
        this.#keepsToRoom = this.#stay.room.host;
        this.#show();
      },
      show_round: () => {
        this.#keepsToRoom = false;
        return this.#stay.room.table && this.#sitAt(this.#stay.room.table);
      },
    };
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
    this.#setClock();
    if (room.table) this.#sitAt(room.table);
  }

  /** @returns {Screen["commands"]} */
  get commands() {
    return { ...this.#ownCommands, ...this.#inner?.commands };
  }

  draw() {
    if (this.#left.aborted) return;
    const { members, status, left_ms } = this.#stay.room;
    if (this.#inner instanceof TableScreen) {
      const me = ownRow(this.#stay.room);
      this.#inner.banner = me && { ...me, members: members.length, status, left_ms };
    }
    if (this.#inner) this.#inner.draw?.();
    else draw(roomView(this.#stay.json()), { title: say("header.rooms") });
    this.#countdown.draw();
  }

  /** @param {Room} before */
  #follow(before) {
    if (this.#left.aborted) return;
    const { room } = this.#stay;
    this.#setClock();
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

  #setClock() {
    const { left_ms, status } = this.#stay.room;
    this.#countdown.set(left_ms, status === "playing");
  }

  /** @param {string} id */
  async #sitAt(id) {
    try {
      /** @type {Table} */
      const table = await reach(`tables/${id}`, this.#left, () => {});
      if (this.#stay.room.table !== id) return;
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
    if (this.#stay.isLeaving) return;
    remember({ notice });
    reroute();
  }
}

/** @param {Room} room */
function ownRow({ members, you }) {
  return members.find((member) => member.id === you);
}
