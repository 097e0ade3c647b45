# noughts bot LINK -- python3 starter.py
import json
import random
import sys


def choose(table):
    """Plays b2 if it can, and otherwise anywhere. Put your own ideas here."""
    legal = table["legal"]
    return "b2" if "b2" in legal else random.choice(legal)


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
