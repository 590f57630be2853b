"""A program in the arena that notes what it hears. With many sides its bids fail on any dice."""

import json
import sys
from pathlib import Path


def answer(kind, rules, view):
    if kind == "offer":
        return {"type": "calza"} if view["round"] == 1 else None
    if view["bid"]:
        return {"type": "doubt"}
    return {"type": "bid", "quantity": sum(view["counts"]), "face": rules["sides"]}


if __name__ == "__main__":
    for line in sys.stdin:
        told = json.loads(line)
        if told["type"] in ("turn", "offer", "showdown", "over"):
            with Path(f"heard-{told['view']['player']}.jsonl").open("a") as notes:
                notes.write(line)
        if told["type"] in ("turn", "offer"):
            print(json.dumps(answer(told["type"], told["rules"], told["view"])), flush=True)
