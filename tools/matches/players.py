"""The players of a match: `noughts analyse` at some level, or OpenSpiel's tree search."""

import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any, Protocol

NOUGHTS = Path(__file__).resolve().parents[2] / "target" / "release" / "noughts"


class Player(Protocol):
    def move(self, moves: list[str]) -> str: ...

    def finish(self) -> float:
        """Stops, and gives the seconds of processor time that it used."""


def player(spec: str, board: str, seed: int) -> Player:
    """Reads `NAME[:BUDGET][@PROGRAM]`, such as `hard`, `best:5000nodes` or `openspiel:50ms`."""
    spec, _, program = spec.partition("@")
    name, _, budget = spec.partition(":")
    unit = "nodes" if budget.endswith("nodes") else "millis"
    amount = int(budget.removesuffix("nodes").removesuffix("ms") or 1000)
    if name == "openspiel":
        return OpenSpiel(board, unit, amount, seed)
    options = ["--level", name, "--seed", str(seed), f"--{unit}", str(amount)]
    return Noughts(board, options, Path(program or NOUGHTS))


class Noughts:
    def __init__(self, board: str, options: list[str], program: Path = NOUGHTS) -> None:
        command = [str(program), "analyse", "--json", "--board", board, *options]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def analyse(self, moves: list[str]) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(" ".join(moves) or "-", file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        answer: dict[str, Any] = json.loads(line) if line else {"error": "noughts has stopped."}
        if "error" in answer:
            raise SystemExit(answer["error"])
        return answer

    def move(self, moves: list[str]) -> str:
        return str(self.analyse(moves)["move"])

    def finish(self) -> float:
        assert self.process.stdin
        self.process.stdin.close()
        _, _, usage = os.wait4(self.process.pid, 0)
        return usage.ru_utime + usage.ru_stime


class OpenSpiel:
    """The C++ MCTS bot, with one random playout a simulation and its solver switched on."""

    GAMES = {"gomoku": "gomoku", "ultimate": "ultimate_tic_tac_toe"}
    EXPLORATION = 1.0

    def __init__(self, board: str, unit: str, amount: int, seed: int) -> None:
        import pyspiel  # Only matches against this player need it.

        if board not in self.GAMES:
            raise SystemExit("openspiel plays gomoku and ultimate.")
        self.board = board
        self.game = pyspiel.load_game(self.GAMES[board])
        self.bot = pyspiel.MCTSBot(
            self.game,
            pyspiel.RandomRolloutEvaluator(1, seed),
            uct_c=self.EXPLORATION,
            max_simulations=amount if unit == "nodes" else 2**31 - 1,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=amount / 1000 if unit == "millis" else -1,
        )
        self.seconds = 0.0

    def finish(self) -> float:
        return self.seconds

    def think(self, state: Any) -> int:
        start = time.process_time()
        action = int(self.bot.step(state))
        self.seconds += time.process_time() - start
        return action

    def move(self, moves: list[str]) -> str:
        state = self.game.new_initial_state()
        column, row = 0, 0
        for square in moves:
            column, row = ord(square[0]) - ord("a"), int(square[1:]) - 1
            if self.board == "gomoku":
                state.apply_action(row * 15 + column)
                continue
            if is_choosing_board(state):
                state.apply_action(row // 3 * 3 + column // 3)
            state.apply_action(row % 3 * 3 + column % 3)

        if self.board == "gomoku":
            row, column = divmod(self.think(state), 15)
        else:
            small = row % 3 * 3 + column % 3
            # A free move is two actions there, and the bot gets its whole time for each.
            if is_choosing_board(state):
                small = self.think(state)
                state.apply_action(small)
            place = self.think(state)
            column, row = small % 3 * 3 + place % 3, small // 3 * 3 + place // 3
        return f"{chr(ord('a') + column)}{row + 1}"


def is_choosing_board(state: Any) -> bool:
    return bool(state.action_to_string(state.legal_actions()[0]).startswith("Choose"))
