#!/usr/bin/env python3
"""Plays two players against each other. Each random opening is played twice, with sides swapped.

A player is NAME[:BUDGET][@PROGRAM]: a level of noughts, or openspiel; then a budget such as
50ms or 5000nodes (OpenSpiel's simulations);
then another build of noughts to play with.
"""

import argparse
import random
import statistics
from dataclasses import dataclass

from players import Noughts, Player, player

# On a large board, an opening's marks lie this close to the centre, so that they matter.
OPENING_REACH = 4


@dataclass
class Seat:
    player: Player
    moves_made: int = 0

    def move(self, moves: list[str]) -> str:
        self.moves_made += 1
        return self.player.move(moves)

    def finish(self) -> str:
        return f"{self.player.finish() * 1000 / max(self.moves_made, 1):.2f} ms"


def opening(referee: Noughts, length: int, chance: random.Random) -> list[str]:
    def place(square: str) -> tuple[int, int]:
        return ord(square[0]), int(square[1:])

    squares = referee.analyse([])["legal"]
    centre = [(low + high) / 2 for low, high in zip(place(squares[0]), place(squares[-1]))]

    def is_near(square: str) -> bool:
        return all(abs(a - b) <= OPENING_REACH for a, b in zip(place(square), centre))

    moves: list[str] = []
    while len(moves) < length and (near := list(filter(is_near, referee.analyse(moves)["legal"]))):
        moves.append(chance.choice(near))
    return moves


def play(referee: Noughts, x: Seat, o: Seat, start: list[str]) -> float:
    """The score of x: 1 for a win, and a half for a draw."""
    moves = list(start)
    while (position := referee.analyse(moves))["status"] == "playing":
        moves.append((x if position["turn"] == "x" else o).move(moves))
    return {"x": 1.0, None: 0.5, "o": 0.0}[position["winner"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("board")
    parser.add_argument("player")
    parser.add_argument("rival")
    parser.add_argument("--games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--opening", type=int, default=4, help="random moves; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    options = parser.parse_args()
    if options.games < 4 or options.games % 2:
        parser.error("--games must be an even number, from 4 up")

    referee = Noughts(options.board, ["--level", "easy"])
    ours = Seat(player(options.player, options.board, options.seed))
    theirs = Seat(player(options.rival, options.board, options.seed + 1))
    chance = random.Random(options.seed)
    pairs = []
    for _ in range(options.games // 2):
        start = opening(referee, options.opening, chance)
        pairs.append((play(referee, ours, theirs, start), 1 - play(referee, theirs, ours, start)))

    scores = [score for pair in pairs for score in pair]
    margin = 1.96 * statistics.stdev(map(statistics.mean, pairs)) / len(pairs) ** 0.5
    print(
        f"{options.board}, {options.player} against {options.rival}:",
        f"{statistics.mean(scores):.1%} ± {margin:.1%}",
        f"(won {scores.count(1)}, drew {scores.count(0.5)}, lost {scores.count(0)});",
        f"processor time a move {ours.finish()} and {theirs.finish()}",
    )


if __name__ == "__main__":
    main()
