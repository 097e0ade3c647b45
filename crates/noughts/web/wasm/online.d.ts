/* tslint:disable */
/* eslint-disable */

export function appearanceView(player: string, seat: string): string;

/**
 * Throws the reason if the server is bound to refuse the request.
 */
export function checkRequest(visit: string, request: string): void;

/**
 * The table as it will be if the server accepts what is pending.
 */
export function expectedTable(visit: string): string;

/**
 * A typed name and symbol as the API takes them. The symbol must not look like `taken`.
 */
export function readPlayer(name: string, symbol: string, taken?: string | null): string;

export function visitView(visit: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly appearanceView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly checkRequest: (a: number, b: number, c: number, d: number) => [number, number];
    readonly expectedTable: (a: number, b: number) => [number, number, number, number];
    readonly readPlayer: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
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
