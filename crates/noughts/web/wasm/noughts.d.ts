/* tslint:disable */
/* eslint-disable */

/**
 * What this device remembers for one person.
 */
export class Profile {
    free(): void;
    [Symbol.dispose](): void;
    apply(action: string, seed: bigint): void;
    boardsView(): string;
    load(saved: string): void;
    constructor(seed: bigint);
    /**
     * Player 1's name and symbol for a seat at an online table, as the API takes them.
     */
    playerAt(seat: string): string;
    /**
     * The round on the board as the API takes it, with its players.
     */
    record(): string;
    save(): string;
    settingsView(): string;
    view(): string;
    winsView(first: string): string;
    readonly autoRestart: boolean;
    /**
     * "win", "loss" (to the computer) or "tie", once the round is over.
     */
    readonly ending: 'win' | 'loss' | 'tie' | undefined;
    readonly game: string;
    readonly hasGameAside: boolean;
    /**
     * Whether the last action changed what a history should hold of the round on the board.
     */
    readonly hasNews: boolean;
    readonly isComputersTurn: boolean;
    /**
     * The computer's level, when it is switched on.
     */
    readonly level: string | undefined;
    readonly muted: boolean;
    /**
     * The side that Player 1 has in the settings.
     */
    readonly side: string;
    readonly undoChangesRound: boolean;
}

export class Replay {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The moves, with a space after each.
     */
    moves(): string;
    constructor(game: string, resigned?: string | null, lineup?: string | null, title?: string | null);
    /**
     * Takes what `review` returned.
     */
    setReview(review: string): void;
    /**
     * `values` is what `squareValues` returned, or empty while it is being waited for.
     */
    view(step: number, values?: string | null): string;
    readonly isOver: boolean;
}

export function boardName(board: string): string;

/**
 * The square that the computer plays.
 */
export function choose(game: string, level: string, millis: number, seed: bigint): string | undefined;

/**
 * A sentence of advice that begins with its square.
 */
export function hint(game: string, millis: number, seed: bigint): string | undefined;

export function levelName(level: string, board: string): string;

/**
 * "x", "o" or "tie", once the game is over.
 */
export function outcomeOf(game: string): string | undefined;

export function review(game: string, millis: number): string;

export function squareValues(game: string, step: number, millis: number): string;

export function thumbnail(game: string, lineup?: string | null): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_profile_free: (a: number, b: number) => void;
    readonly __wbg_replay_free: (a: number, b: number) => void;
    readonly boardName: (a: number, b: number) => [number, number, number, number];
    readonly choose: (a: number, b: number, c: number, d: number, e: number, f: bigint) => [number, number, number, number];
    readonly hint: (a: number, b: number, c: number, d: bigint) => [number, number, number, number];
    readonly levelName: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly outcomeOf: (a: number, b: number) => [number, number, number, number];
    readonly profile_apply: (a: number, b: number, c: number, d: bigint) => [number, number];
    readonly profile_autoRestart: (a: number) => number;
    readonly profile_boardsView: (a: number) => [number, number];
    readonly profile_ending: (a: number) => [number, number];
    readonly profile_game: (a: number) => [number, number];
    readonly profile_hasGameAside: (a: number) => number;
    readonly profile_hasNews: (a: number) => number;
    readonly profile_isComputersTurn: (a: number) => number;
    readonly profile_level: (a: number) => [number, number];
    readonly profile_load: (a: number, b: number, c: number) => [number, number];
    readonly profile_muted: (a: number) => number;
    readonly profile_new: (a: bigint) => number;
    readonly profile_playerAt: (a: number, b: number, c: number) => [number, number, number, number];
    readonly profile_record: (a: number) => [number, number, number, number];
    readonly profile_save: (a: number) => [number, number, number, number];
    readonly profile_settingsView: (a: number) => [number, number];
    readonly profile_side: (a: number) => [number, number];
    readonly profile_undoChangesRound: (a: number) => number;
    readonly profile_view: (a: number) => [number, number];
    readonly profile_winsView: (a: number, b: number, c: number) => [number, number, number, number];
    readonly replay_isOver: (a: number) => number;
    readonly replay_moves: (a: number) => [number, number];
    readonly replay_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number, number];
    readonly replay_setReview: (a: number, b: number, c: number) => [number, number];
    readonly replay_view: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly review: (a: number, b: number, c: number) => [number, number, number, number];
    readonly squareValues: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly thumbnail: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
