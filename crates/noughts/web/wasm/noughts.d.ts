/* tslint:disable */
/* eslint-disable */

/**
 * The state of this device.
 */
export class Device {
    free(): void;
    [Symbol.dispose](): void;
    apply(action: string, seed: bigint): void;
    boardsView(): string;
    load(saved: string): void;
    constructor(seed: bigint);
    profileView(): string;
    /**
     * The owner's name and symbol for a seat at an online table, as the API takes them.
     */
    profile(seat: string): string;
    /**
     * The current round as the API takes it, once there is something to keep.
     */
    record(): string | undefined;
    save(): string;
    settingsView(): string;
    view(): string;
    winsView(): string;
    readonly autoRestart: boolean;
    readonly canRestore: boolean;
    /**
     * "win", "loss" (to the computer) or "tie", once the round is over.
     */
    readonly ending: 'win' | 'loss' | 'tie' | undefined;
    readonly game: string;
    readonly isComputersTurn: boolean;
    readonly levelName: string;
    /**
     * The computer's level, when it is switched on.
     */
    readonly level: string | undefined;
    readonly muted: boolean;
}

export class Replay {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The moves, with a space after each.
     */
    moves(): string;
    constructor(game: string, resigned: string | null | undefined, title: string, is_live: boolean);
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

/**
 * The square that the computer plays.
 */
export function choose(game: string, level: string, millis: number, seed: bigint): string | undefined;

/**
 * A sentence of advice that begins with its square.
 */
export function hint(game: string, millis: number, seed: bigint): string | undefined;

export function review(game: string, millis: number): string;

export function squareValues(game: string, step: number, millis: number): string;

export function thumbnail(game: string): string;

/**
 * Throws the reason if the visit's pending move is one that the server would refuse.
 */
export function visitView(visit: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_device_free: (a: number, b: number) => void;
    readonly __wbg_replay_free: (a: number, b: number) => void;
    readonly choose: (a: number, b: number, c: number, d: number, e: number, f: bigint) => [number, number, number, number];
    readonly device_apply: (a: number, b: number, c: number, d: bigint) => [number, number];
    readonly device_autoRestart: (a: number) => number;
    readonly device_boardsView: (a: number) => [number, number];
    readonly device_canRestore: (a: number) => number;
    readonly device_ending: (a: number) => [number, number];
    readonly device_game: (a: number) => [number, number];
    readonly device_isComputersTurn: (a: number) => number;
    readonly device_level: (a: number) => [number, number];
    readonly device_levelName: (a: number) => [number, number];
    readonly device_load: (a: number, b: number, c: number) => [number, number];
    readonly device_muted: (a: number) => number;
    readonly device_new: (a: bigint) => number;
    readonly device_profile: (a: number, b: number, c: number) => [number, number, number, number];
    readonly device_profileView: (a: number) => [number, number];
    readonly device_record: (a: number) => [number, number, number, number];
    readonly device_save: (a: number) => [number, number, number, number];
    readonly device_settingsView: (a: number) => [number, number];
    readonly device_view: (a: number) => [number, number];
    readonly device_winsView: (a: number) => [number, number];
    readonly hint: (a: number, b: number, c: number, d: bigint) => [number, number, number, number];
    readonly replay_isOver: (a: number) => number;
    readonly replay_moves: (a: number) => [number, number];
    readonly replay_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly replay_setReview: (a: number, b: number, c: number) => [number, number];
    readonly replay_view: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly review: (a: number, b: number, c: number) => [number, number, number, number];
    readonly squareValues: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly thumbnail: (a: number, b: number) => [number, number, number, number];
    readonly visitView: (a: number, b: number) => [number, number, number, number];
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
