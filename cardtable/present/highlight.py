"""What a match is remembered by."""

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.core.match import AnyMatch
from cardtable.present.moments import Moment, best


class Highlight(NamedTuple):
    moment: Moment | None
    round: int | None = None
    """Counted from 0. None in a game without rounds."""
    gain: int = 0
    seat: int | None = None
    """Whose it is. None if it is a whole team's."""


def highlight_of(match: AnyMatch, moments: Iterable[tuple[int, Moment]]) -> Highlight | None:
    """The winners' biggest round and the best moment in it. `moments` come with the position that each leads to."""
    standing = match.standing()
    heroes = set(range(len(match.seats)) if match.game.cooperative else standing.winners)
    theirs = [(position, moment) for position, moment in moments if heroes & set(moment.favours)]
    gains = [max((gains[seat] for seat in heroes), default=0) for gains in standing.rounds]
    if (gain := max(gains, default=0)) <= 0:
        found = best(moment for _, moment in theirs if moment.pictures)
        if found is None:
            return None
        return Highlight(found, seat=found.seat if match.game.cooperative else _hero(found, heroes))
    biggest = gains.index(gain)
    heroes = {seat for seat in heroes if standing.rounds[biggest][seat] == gain}
    found = best(each for at, each in theirs if _round_of(match, at, each) == biggest and heroes & set(each.favours))
    return Highlight(found, biggest, gain, _hero(found, heroes) if found else min(heroes))


def _hero(moment: Moment, heroes: set[int]) -> int:
    """Its doer, unless it was a rival's doing."""
    return moment.seat if moment.seat in heroes else min(heroes & set(moment.favours))


def _round_of(match: AnyMatch, position: int, moment: Moment) -> int:
    return len(match.standing(max(position - 1, 0)).rounds) if moment.round is None else moment.round
