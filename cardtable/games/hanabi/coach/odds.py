"""The chance that a card fits, as it is told to a player: by the network's beliefs, or by counting."""

from random import Random

from cardtable.core.bot import Company
from cardtable.games.hanabi.bots.imagining import likely_decks, opinion_of, seen_from
from cardtable.games.hanabi.engine.features import Sort
from cardtable.games.hanabi.engine.thinking import Opinion
from cardtable.games.hanabi.engine.views import move_of
from cardtable.games.hanabi.rules import knowledge
from cardtable.games.hanabi.rules.model import Play, View

DEALS = 12
"""How many hands stand in for the reader's own, which a bot sees and the reader doesn't."""
_STEADY = 0.3


def rounded(chance: float) -> float:
    """To the nearest twentieth, and never to a certainty."""
    return min(max(round(float(chance) * 20), 1), 19) / 20


def own_chance(view: View, company: Company, card: int) -> float:
    """That one of the seat's own cards fits."""
    assert view.seat is not None
    return rounded(opinion_of(view, company).beliefs[Sort.FITS, view.table.hands[view.seat].index(card), 0])


def counted_chance(view: View, card: int, fitting: int) -> float:
    """The share of the unseen cards that fit, among those that the clues leave for one of the seat's own."""
    possible = knowledge.by_clues(view.table, card)
    counts = {1 << number: count for number, count in enumerate(knowledge.unseen(view)) if possible >> number & 1}
    return sum(count for bit, count in counts.items() if bit & fitting) / sum(counts.values())


def is_aimed(view: View, company: Company, play: Play) -> bool:
    """Whether this is the play that the network's belief is about: of a card in the hand, on the likeliest stack."""
    assert view.seat is not None
    hand, aims = view.table.hands[view.seat], opinion_of(view, company).sight.aims[0, :, 0].tolist()
    return play.card in hand and move_of(view.table, view.seat, hand.index(play.card), aims) == play


def movers_chance(view: View, company: Company, seat: int, card: int) -> float | None:
    """What another seat believes of its card. None if that hangs on the reader's own cards, which are secret."""
    opinion = Opinion(seen_from(view.table, company, seat, likely_decks(view, company, DEALS, Random(0))))
    chances = opinion.beliefs[Sort.FITS, view.table.hands[seat].index(card)]
    return rounded(chances.mean()) if chances.max() - chances.min() <= _STEADY else None
