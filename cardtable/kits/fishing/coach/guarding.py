"""How a rival who is one card from scoring enters the facts of a move."""

from dataclasses import replace
from itertools import islice

from cardtable.core.facts import Fact
from cardtable.kits.fishing.coach.captures import Starves
from cardtable.kits.fishing.coach.discards import Safe
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Denies
from cardtable.kits.fishing.coach.threats import (
    OneFromWinning,
    averted,
    next_turn,
    warning,
    winning_stacks,
)
from cardtable.kits.flowers.cards import Card, Cards


def with_threat(reading: Reading, won: Cards, laid: Card | None, facts: list[Fact]) -> list[Fact]:
    """A rival who is one card from a set is never left out: the move stops them, or the player is warned of a win."""
    left = next_turn(reading, won, laid)
    if averts := averted(reading, won):
        left = [threat for threat in left if threat.rival != averts.rival or threat.cards != {averts.other}]
        told = [fact for fact in facts if not (isinstance(fact, Starves) and fact.other == averts.other)]
        facts = [*told, replace(averts, vital=not (left and any(fact.vital for fact in told)))]
    if left:
        found = _warned(reading, warning(reading.view, left, won), facts)
    else:
        found = [*facts, *islice(winning_stacks(reading, won), sum(fact.vital for fact in facts) < 2)]
    if sum(fact.vital for fact in found) > 1:
        return found
    return [
        replace(fact, vital=True) if isinstance(fact, Denies) and reading.month(fact.card).outside else fact
        for fact in found
    ]


def _warned(reading: Reading, threat: OneFromWinning, facts: list[Fact]) -> list[Fact]:
    """Laying down a card of the very set needs a word on why the rival can't have it."""
    wanted = {card for aim in reading.aims(threat.rival) if aim.key == threat.set.key for card in aim.wanted}
    safe = next((fact for fact in facts if isinstance(fact, Safe) and not fact.wild and fact.card in wanted), None)
    if safe is None:
        return [*facts, threat]
    return [*(fact for fact in facts if fact is not safe), replace(threat, safe=safe.card, weight=safe.weight)]
