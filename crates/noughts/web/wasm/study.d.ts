/* tslint:disable */
/* eslint-disable */

export class AnalysisBoard {
    free(): void;
    [Symbol.dispose](): void;
    boardsView(): string;
    bringBack(): void;
    cancelSetUp(): void;
    delete(): void;
    edit(edit: string): void;
    exportView(outlets: string): string;
    /**
     * The game that starts from the position that was set up.
     */
    finishSetUp(): string;
    goTo(step: number): void;
    importView(): string;
    /**
     * From the parts of an address. A `draft` that cannot be read is left out.
     */
    constructor(game: string, step?: number | null, branches?: string | null, draft?: string | null);
    play(step: number, moves: string): void;
    /**
     * The position as SVG.
     */
    poster(): string;
    /**
     * The game that a text holds. Unless it or `board` says otherwise, it is on the present board.
     */
    read(text: string, board?: string | null): Imported;
    returnToMainLine(): void;
    /**
     * Takes a `noughts_view::analysis::Display` as JSON.
     */
    setDisplay(display: string): void;
    sgf(): string;
    startSetUp(): void;
    view(findings: string): string;
    readonly branches: string | undefined;
    readonly draft: string | undefined;
    readonly isSettingUp: boolean;
    readonly length: number;
    /**
     * The line that is being followed, to its end.
     */
    readonly line: string;
    /**
     * The position on the board, if there is a move to be made in it.
     */
    readonly openPosition: string | undefined;
    readonly step: number;
}

export class Exercise {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    static daily(day: number): Exercise;
    static lesson(name: string, step: number): Exercise | undefined;
    play(square: string): void;
    static puzzle(text: string): Exercise | undefined;
    resume(moves: string): void;
    showHint(square: string): void;
    showNext(): void;
    takeBack(): void;
    /**
     * Takes what `judgeMove` returned.
     */
    takeVerdict(verdict: string): void;
    view(): string;
    readonly achievement: string | undefined;
    readonly address: string;
    /**
     * What is asked in that position, for the search.
     */
    readonly goal: string;
    readonly isDone: boolean;
    readonly isLesson: boolean;
    /**
     * What `resume` takes. While a move is being judged, it is the last.
     */
    readonly moves: string[];
    readonly nextAddress: string;
    readonly phase: string;
    /**
     * The position that is being asked about, for the search.
     */
    readonly question: string;
    readonly title: string;
    /**
     * The sound that goes with what has just happened.
     */
    readonly tune: string;
    /**
     * For a puzzle that is not built in, the moves that its link says the win takes.
     */
    readonly unprovedMoves: number | undefined;
}

/**
 * What a text held.
 */
export class Imported {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    get branches(): string | undefined;
    set branches(value: string | null | undefined);
    game: string;
    length: number;
    /**
     * Says what was left out, if anything was.
     */
    get omission(): string | undefined;
    /**
     * Says what was left out, if anything was.
     */
    set omission(value: string | null | undefined);
}

/**
 * Refuses a file that is too large to be worth reading. Its size may not fit a `usize` here.
 */
export function checkFileSize(bytes: number): void;

export function emptyGame(board: string): string;

/**
 * The browser decodes the file, since the tables for that would double this module's size.
 */
export function encodingOf(bytes: Uint8Array | number[]): string;

export function galleryView(done: string, board: string): string | undefined;

export function hubView(done: string, day: number): string;

export function shareExerciseView(share: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_analysisboard_free: (a: number, b: number) => void;
    readonly __wbg_exercise_free: (a: number, b: number) => void;
    readonly __wbg_get_imported_branches: (a: number) => [number, number];
    readonly __wbg_get_imported_game: (a: number) => [number, number];
    readonly __wbg_get_imported_length: (a: number) => number;
    readonly __wbg_get_imported_omission: (a: number) => [number, number];
    readonly __wbg_imported_free: (a: number, b: number) => void;
    readonly __wbg_set_imported_branches: (a: number, b: number, c: number) => void;
    readonly __wbg_set_imported_game: (a: number, b: number, c: number) => void;
    readonly __wbg_set_imported_length: (a: number, b: number) => void;
    readonly __wbg_set_imported_omission: (a: number, b: number, c: number) => void;
    readonly analysisboard_boardsView: (a: number) => [number, number];
    readonly analysisboard_branches: (a: number) => [number, number];
    readonly analysisboard_bringBack: (a: number) => void;
    readonly analysisboard_cancelSetUp: (a: number) => void;
    readonly analysisboard_delete: (a: number) => void;
    readonly analysisboard_draft: (a: number) => [number, number, number, number];
    readonly analysisboard_edit: (a: number, b: number, c: number) => [number, number];
    readonly analysisboard_exportView: (a: number, b: number, c: number) => [number, number, number, number];
    readonly analysisboard_finishSetUp: (a: number) => [number, number, number, number];
    readonly analysisboard_goTo: (a: number, b: number) => void;
    readonly analysisboard_importView: (a: number) => [number, number];
    readonly analysisboard_isSettingUp: (a: number) => number;
    readonly analysisboard_length: (a: number) => number;
    readonly analysisboard_line: (a: number) => [number, number];
    readonly analysisboard_new: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly analysisboard_openPosition: (a: number) => [number, number];
    readonly analysisboard_play: (a: number, b: number, c: number, d: number) => [number, number];
    readonly analysisboard_poster: (a: number) => [number, number];
    readonly analysisboard_read: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly analysisboard_returnToMainLine: (a: number) => void;
    readonly analysisboard_setDisplay: (a: number, b: number, c: number) => [number, number];
    readonly analysisboard_sgf: (a: number) => [number, number];
    readonly analysisboard_startSetUp: (a: number) => void;
    readonly analysisboard_step: (a: number) => number;
    readonly analysisboard_view: (a: number, b: number, c: number) => [number, number, number, number];
    readonly checkFileSize: (a: number) => [number, number];
    readonly emptyGame: (a: number, b: number) => [number, number, number, number];
    readonly encodingOf: (a: number, b: number) => [number, number];
    readonly exercise_achievement: (a: number) => [number, number];
    readonly exercise_address: (a: number) => [number, number];
    readonly exercise_daily: (a: number) => number;
    readonly exercise_goal: (a: number) => [number, number, number, number];
    readonly exercise_isDone: (a: number) => number;
    readonly exercise_isLesson: (a: number) => number;
    readonly exercise_lesson: (a: number, b: number, c: number) => number;
    readonly exercise_moves: (a: number) => [number, number];
    readonly exercise_nextAddress: (a: number) => [number, number];
    readonly exercise_phase: (a: number) => [number, number];
    readonly exercise_play: (a: number, b: number, c: number) => [number, number];
    readonly exercise_puzzle: (a: number, b: number) => number;
    readonly exercise_question: (a: number) => [number, number];
    readonly exercise_resume: (a: number, b: number, c: number) => void;
    readonly exercise_showHint: (a: number, b: number, c: number) => [number, number];
    readonly exercise_showNext: (a: number) => [number, number];
    readonly exercise_takeBack: (a: number) => void;
    readonly exercise_takeVerdict: (a: number, b: number, c: number) => [number, number];
    readonly exercise_title: (a: number) => [number, number];
    readonly exercise_tune: (a: number) => [number, number];
    readonly exercise_unprovedMoves: (a: number) => number;
    readonly exercise_view: (a: number) => [number, number];
    readonly galleryView: (a: number, b: number, c: number, d: number) => [number, number];
    readonly hubView: (a: number, b: number, c: number) => [number, number];
    readonly shareExerciseView: (a: number, b: number) => [number, number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
