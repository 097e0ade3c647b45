#!/usr/bin/env python3
"""OpenSpiel's C++ tree search, answering as `noughts analyse --json` does, for the lab's matches.

It makes one random playout a simulation, and has its solver switched on.
"""

import argparse
import json
import re
import sys
from typing import Any

import pyspiel

GAMES = {"gomoku": "gomoku", "ultimate": "ultimate_tic_tac_toe"}
EXPLORATION = 1.0

Square = tuple[int, int]


def gomoku_move(bot: Any, state: Any, moves: list[Square]) -> Square:
    for column, row in moves:
        state.apply_action(row * 15 + column)
    row, column = divmod(bot.step(state), 15)
    return column, row


def ultimate_move(bot: Any, state: Any, moves: list[Square]) -> Square:
    def is_choosing_board() -> bool:
        return bool(state.action_to_string(state.legal_actions()[0]).startswith("Choose"))

    small = 0
    for column, row in moves:
        if is_choosing_board():
            state.apply_action(row // 3 * 3 + column // 3)
        small = row % 3 * 3 + column % 3
        state.apply_action(small)
    # A free move is two actions there, and the bot gets its whole time for each.
    if is_choosing_board():
        small = bot.step(state)
        state.apply_action(small)
    place = bot.step(state)
    return small % 3 * 3 + place % 3, small // 3 * 3 + place // 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--board", choices=GAMES, required=True)
    parser.add_argument("--millis", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    options, _ = parser.parse_known_args()

    game = pyspiel.load_game(GAMES[options.board])
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(1, options.seed),
        uct_c=EXPLORATION,
        max_simulations=2**31 - 1,
        max_memory_mb=1000,
        solve=True,
        seed=options.seed,
        verbose=False,
        max_wall_clock_time=options.millis / 1000,
    )
    choose = gomoku_move if options.board == "gomoku" else ultimate_move
    for line in sys.stdin:
        names = re.findall(r"([a-z])(\d+)", line)
        moves = [(ord(letter) - ord("a"), int(number) - 1) for letter, number in names]
        column, row = choose(bot, game.new_initial_state(), moves)
        print(json.dumps({"move": f"{chr(ord('a') + column)}{row + 1}"}), flush=True)


if __name__ == "__main__":
    main()
