"""Lets the monkey loose on every game: `python -m tests.benchmarks.monkey --actions 200000`.

It takes turns at a solo table, a pass-and-play table, and the other pages, which it works in two windows on one
data folder.
The seed fixes what it tries; when a bot answers still depends on the machine.
It uses the screen in DISPLAY if there is one.
"""

import argparse
import faulthandler
import itertools
import os
import sys
import tempfile
import traceback
from collections import Counter

from cardtable.games.catalogue import CATALOGUE


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=20_000)
    parser.add_argument("--run", type=int, default=2000, help="actions at each table before the next")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", default=",".join(CATALOGUE))
    parser.add_argument("--places", default="solo,shared,pages")
    arguments = parser.parse_args()
    if not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from tests.ui.monkey import Monkey
    from tests.ui.rambler import Rambler

    tables = itertools.cycle(itertools.product(arguments.places.split(","), arguments.games.split(",")))
    done, pages, faults = Counter(), Counter(), 0
    for seed in range(arguments.seed, arguments.seed + -(-arguments.actions // arguments.run)):
        place, game = next(tables)
        # A run that hangs ends here, and shows where.
        faulthandler.dump_traceback_later(60 + arguments.run / 4, exit=True)
        with tempfile.TemporaryDirectory() as os.environ["CARDTABLE_HOME"]:
            monkey = Rambler(game, seed) if place == "pages" else Monkey(game, place == "shared", seed)
            try:
                monkey.run(arguments.run)
            except Exception:
                faults += 1
                print(f"FAULT in {game}, {place}, seed {seed}:", traceback.format_exc(), flush=True)
            done += monkey.done
            pages += monkey.pages if place == "pages" else Counter()
        finished = done["matches finished"]
        print(f"{done.total() - finished} actions, {finished} matches finished, {faults} faults", flush=True)
    print(dict(done), dict(pages))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
