/* tslint:disable */
/* eslint-disable */

/**
 * What this device remembers for one person.
 */
export class Profile {
    free(): void;
    [Symbol.dispose](): void;
    apply(action: string, seed: bigint): void;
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
    view(): string;
    readonly game: string;
    readonly hasGameAside: boolean;
    /**
     * Whether the last action changed what a history should hold of the round on the board.
     */
    readonly hasNews: boolean;
    readonly hasOffer: boolean;
    readonly isComputersTurn: boolean;
    readonly isOver: boolean;
    /**
     * The computer's level, when it is switched on.
     */
    readonly level: string | undefined;
    readonly muted: boolean;
    readonly restartsByItself: boolean;
    /**
     * The side that Player 1 has in the settings.
     */
    readonly side: string;
    readonly stones: boolean;
    /**
     * The sound that goes with the last move.
     */
    readonly tune: import('../js/sound.js').Tune;
    readonly undoChangesRound: boolean;
}

export function failureView(reason: string, home: string, is_signed_in: boolean): string;

export function headerView(has_server: boolean, is_muted: boolean, account: string | null | undefined, is_unsaved: boolean): string;

/**
 * `offer` is a second button's label, command and value.
 */
export function messageView(title: string, text: string, dismissal: string, offer: string[]): string;

/**
 * "x", "o" or "tie", once the game is over.
 */
export function outcomeOf(game: string): string | undefined;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_profile_free: (a: number, b: number) => void;
    readonly failureView: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly headerView: (a: number, b: number, c: number, d: number, e: number) => [number, number];
    readonly messageView: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number];
    readonly outcomeOf: (a: number, b: number) => [number, number, number, number];
    readonly profile_apply: (a: number, b: number, c: number, d: bigint) => [number, number];
    readonly profile_game: (a: number) => [number, number];
    readonly profile_hasGameAside: (a: number) => number;
    readonly profile_hasNews: (a: number) => number;
    readonly profile_hasOffer: (a: number) => number;
    readonly profile_isComputersTurn: (a: number) => number;
    readonly profile_isOver: (a: number) => number;
    readonly profile_level: (a: number) => [number, number];
    readonly profile_load: (a: number, b: number, c: number) => [number, number];
    readonly profile_muted: (a: number) => number;
    readonly profile_new: (a: bigint) => number;
    readonly profile_playerAt: (a: number, b: number, c: number) => [number, number, number, number];
    readonly profile_record: (a: number) => [number, number, number, number];
    readonly profile_restartsByItself: (a: number) => number;
    readonly profile_save: (a: number) => [number, number, number, number];
    readonly profile_side: (a: number) => [number, number];
    readonly profile_stones: (a: number) => number;
    readonly profile_tune: (a: number) => [number, number];
    readonly profile_undoChangesRound: (a: number) => number;
    readonly profile_view: (a: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_alloc: () => number;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
