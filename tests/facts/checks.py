"""Every kind of fact has one check, written from the readable rules and apart from the code that finds the fact.

A kit or game keeps its checks beside its other tests, in files whose names end in `fact_checks.py`:

    @checks(Completes)
    def _(fact, at):
        return fact.key in {combo.key for combo in at.game.made(at.after.table, at.seat)}
"""

from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

_CHECKS, _OMISSIONS = {}, []


@dataclass(frozen=True)
class Occasion:
    """Where a fact was said. A check may look at the whole state, since what is true must be true of the real cards."""

    game: object
    state: object
    seat: int
    """Who moves. For a deal, whose review it is."""
    move: object
    """None for a deal."""
    reader: int | None
    """Whose view the fact was made from. For `turned_up` and `dealt`, whose review it is."""
    source: str
    """The coach's method that gave it: `facts`, `comparison`, `seen`, `turned_up` or `dealt`."""
    company: tuple = ()
    """The level in each seat."""

    @cached_property
    def view(self):
        return self.game.view(self.state, self.reader)

    @cached_property
    def outcome(self):
        """The state and the events that the move leads to."""
        return self.game.play(self.state, self.seat, self.move)

    @property
    def after(self):
        return self.outcome[0]


def checks(kind):
    def register(check):
        assert kind not in _CHECKS, f"{kind.__name__} has two checks"
        _CHECKS[kind] = check
        return check

    return register


def never_omits(applies):
    """Registers `find(at, said)`, which names any vital fact that a reason for `at.move` lacks, in games that apply."""

    def register(find):
        _OMISSIONS.append((applies, find))
        return find

    return register


@cache
def all_checks():
    root = Path(__file__).parents[2]
    for path in sorted(root.glob("tests/**/*fact_checks.py")):
        import_module(".".join(path.relative_to(root).with_suffix("").parts))
    return _CHECKS


def holds(fact, at):
    return all_checks()[type(fact)](fact, at)


def omitted(at, said):
    all_checks()
    return [lack for applies, find in _OMISSIONS if applies(at.game) and (lack := find(at, said))]
