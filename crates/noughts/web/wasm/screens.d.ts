/* tslint:disable */
/* eslint-disable */

/**
 * A game against the computer that counts for nothing.
 */
export class Practice {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The computer's move.
     */
    answer(square: string): void;
    /**
     * Unless `you` names a side, you take the one that is to move after the `inherited` moves.
     */
    constructor(game: string, level: string, inherited?: number | null, you?: string | null);
    play(square: string): void;
    restart(): void;
    setFlipped(flipped: boolean): void;
    setLevel(level: string): void;
    swapSides(): void;
    undo(): void;
    viewInRoom(): string;
    view(): string;
    readonly game: string;
    readonly inherited: number;
    readonly isComputersTurn: boolean;
    readonly isOver: boolean;
    readonly level: string;
    /**
     * The sound that goes with the last move.
     */
    readonly tune: import('../js/sound.js').Tune;
    readonly you: string;
}

export class Replay {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The game as it stood at a step.
     */
    after(step: number): string;
    /**
     * A link has no `lineup`.
     */
    constructor(game: string, stop?: string | null, lineup?: string | null);
    /**
     * Says which game of the viewer's history this is.
     */
    setPast(game: string): void;
    /**
     * Takes what `review` returned.
     */
    setReview(review: string): void;
    /**
     * Where a tap on a square leads from `step`, if it was ever played.
     */
    stepOf(square: string, step: number): number | undefined;
    /**
     * `values` is what `squareValues` returned, or empty while it is being waited for.
     */
    view(step: number, values?: string | null): string;
    readonly isOver: boolean;
    readonly length: number;
}

export function appearanceView(player: string, seat: string): string;

export function boardsView(profile: string): string;

/**
 * Throws the reason if the server is bound to refuse the request.
 */
export function checkRequest(visit: string, request: string): void;

export function doorView(notice: string, forms: string): string;

export function entranceView(recent: string, forms: string): string;

/**
 * The table as it will be if the server accepts what is pending.
 */
export function expectedTable(visit: string): string;

/**
 * Takes what the worker's `hint` returned.
 */
export function hintText(hint: string): string;

export function hintThreats(game: string, hint: string): string;

export function historyView(history: string, forms: string): string;

export function invitationView(share: string, code: string, table: string): string;

export function manageView(name: string, forms: string): string;

/**
 * `member` is an id as JSON.
 */
export function memberView(stay: string, member: string): string;

export function playerView(profile: string, is_player_one: boolean): string;

/**
 * A typed name and symbol as the API takes them. The symbol must not look like `taken`.
 */
export function readPlayer(name: string, symbol: string, taken?: string | null): string;

export function reconnectingView(): string;

export function roomLinkView(share: string): string;

export function roomView(stay: string): string;

/**
 * With no profile, it has only the settings that apply on every screen.
 */
export function settingsView(look: string, profile?: string | null): string;

export function shareView(share: string): string;

export function signInView(forms: string): string;

export function signUpView(forms: string): string;

export function tablesView(tables: string): string;

export function visitView(visit: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_practice_free: (a: number, b: number) => void;
    readonly __wbg_replay_free: (a: number, b: number) => void;
    readonly appearanceView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly boardsView: (a: number, b: number) => [number, number, number, number];
    readonly checkRequest: (a: number, b: number, c: number, d: number) => [number, number];
    readonly doorView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly entranceView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly expectedTable: (a: number, b: number) => [number, number, number, number];
    readonly hintText: (a: number, b: number) => [number, number, number, number];
    readonly hintThreats: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly historyView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly invitationView: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly manageView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly memberView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly playerView: (a: number, b: number, c: number) => [number, number, number, number];
    readonly practice_answer: (a: number, b: number, c: number) => [number, number];
    readonly practice_game: (a: number) => [number, number];
    readonly practice_inherited: (a: number) => number;
    readonly practice_isComputersTurn: (a: number) => number;
    readonly practice_isOver: (a: number) => number;
    readonly practice_level: (a: number) => [number, number];
    readonly practice_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly practice_play: (a: number, b: number, c: number) => [number, number];
    readonly practice_restart: (a: number) => void;
    readonly practice_setFlipped: (a: number, b: number) => void;
    readonly practice_setLevel: (a: number, b: number, c: number) => void;
    readonly practice_swapSides: (a: number) => void;
    readonly practice_tune: (a: number) => [number, number];
    readonly practice_undo: (a: number) => void;
    readonly practice_view: (a: number) => [number, number];
    readonly practice_viewInRoom: (a: number) => [number, number];
    readonly practice_you: (a: number) => [number, number];
    readonly readPlayer: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number, number];
    readonly reconnectingView: () => [number, number];
    readonly replay_after: (a: number, b: number) => [number, number];
    readonly replay_isOver: (a: number) => number;
    readonly replay_length: (a: number) => number;
    readonly replay_new: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly replay_setPast: (a: number, b: number, c: number) => [number, number];
    readonly replay_setReview: (a: number, b: number, c: number) => [number, number];
    readonly replay_stepOf: (a: number, b: number, c: number, d: number) => number;
    readonly replay_view: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly roomLinkView: (a: number, b: number) => [number, number, number, number];
    readonly roomView: (a: number, b: number) => [number, number, number, number];
    readonly settingsView: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly shareView: (a: number, b: number) => [number, number, number, number];
    readonly signInView: (a: number, b: number) => [number, number, number, number];
    readonly signUpView: (a: number, b: number) => [number, number, number, number];
    readonly tablesView: (a: number, b: number) => [number, number, number, number];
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
