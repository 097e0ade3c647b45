// A room as this page knows it, kept up to date over its socket.

import { notation } from "../game.js";
import { Connection } from "../online/connection.js";
import { checkPlayer } from "../session.js";
import { isLocal } from "../share.js";

/** @import { Room } from "wire" */

/**
 * @typedef {(Room["boards"][number] | null)[]} Places
 *
 * @typedef {object} Listener
 * @property {(before: Room) => void} onNews
 * @property {() => void} onLink called when only the state of the connection may have changed
 * @property {() => void} onRemoved
 */

export class Stay {
  room;
  /** Being shown the door is then no news. */
  isLeaving = false;
  #boards;
  #connection;
  #listener;

  /**
   * @param {Room} room
   * @param {Listener} listener
   * @param {AbortSignal} left
   */
  constructor(room, listener, left) {
    this.room = room;
    this.#boards = keepPlaces([], room.boards);
    this.#listener = listener;
    this.#connection = new Connection(
      `rooms/${room.id}`,
      {
        onNews: (/** @type {Room} */ room, isFirst) =>
          isFirst || room.version >= this.room.version ? this.#update(room) : listener.onLink(),
        onDismissed: (code) => (code === "no_such_room" ? listener.onRemoved() : checkPlayer()),
        onLost: listener.onLink,
      },
      left,
    );
  }

  /** As `noughts_view::room::Stay`. */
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
    const before = this.room;
    this.room = room;
    this.#boards = keepPlaces(this.#boards, room.boards);
    this.#listener.onNews(before);
  }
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
