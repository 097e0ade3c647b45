/* tslint:disable */
/* eslint-disable */

export function analyse(game: string, lines: number, millis: number): string;

export function assess(game: string, millis: number): string;

/**
 * The square that the computer plays.
 */
export function choose(game: string, level: string, millis: number, seed: bigint): string | undefined;

export function hint(game: string, millis: number, seed: bigint): string;

export function judgeMove(game: string, goal: string, square: string): string;

/**
 * How many moves the quickest win takes, or zero if `most` are not enough.
 */
export function quickestWin(game: string, most: number): number | undefined;

export function review(game: string, millis: number): string;

export function rightMove(game: string, goal: string): string | undefined;

/**
 * What each free square is proved to lead to, and the best move with its evaluation.
 */
export function squareValues(game: string, step: number, millis: number): string;

/**
 * Does nothing, but the worker that is asked to has then started.
 */
export function wake(): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly analyse: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly assess: (a: number, b: number, c: number) => [number, number, number, number];
    readonly choose: (a: number, b: number, c: number, d: number, e: number, f: bigint) => [number, number, number, number];
    readonly hint: (a: number, b: number, c: number, d: bigint) => [number, number, number, number];
    readonly judgeMove: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly quickestWin: (a: number, b: number, c: number) => [number, number, number];
    readonly review: (a: number, b: number, c: number) => [number, number, number, number];
    readonly rightMove: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly squareValues: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly wake: () => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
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
