"""What there is to say of two moves together: what sets them apart, or that little does."""

from cardtable.core.message import Message
from cardtable.kits.fishing.coach.capture_pairs import of_captures
from cardtable.kits.fishing.coach.captures import LEAST, CanWait
from cardtable.kits.fishing.coach.discard_pairs import capture_over_discard, discard_over_capture, of_discards
from cardtable.kits.fishing.coach.discards import Safe
from cardtable.kits.fishing.coach.pairs import OfTwo, Weighed, prize_of
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Hinders
from cardtable.kits.fishing.coach.timing import WaitsInHand
from cardtable.kits.flowers.cards import suit_of
from cardtable.kits.flowers.words import title


def comparison(reading: Reading, ours: Weighed, theirs: Weighed) -> OfTwo | None:
    """It weighs a little more than any merit but a block, which sets a move apart by itself."""
    merits = (fact.weight for fact in ours.facts if not (fact.vital or isinstance(fact, Hinders)))
    weight = max([LEAST, *merits]) + LEAST
    if ours.won and theirs.won:
        found = of_captures(reading, ours, theirs, weight)
    elif ours.won:
        found = capture_over_discard(reading, ours, theirs)
    elif theirs.won:
        found = discard_over_capture(reading, ours, theirs, weight)
    else:
        found = of_discards(reading, ours, theirs, weight)
    return next(found, None)


def closeness(reading: Reading, ours: Weighed, theirs: Weighed) -> Message:
    """It names the other move, or says what becomes of the card that is left for later."""
    other, one_month = title(theirs.card), suit_of(ours.card) == suit_of(theirs.card)
    if (stays := ours.fact(WaitsInHand)) and stays.card == theirs.card:
        return stays.words(None)
    if (own := ours.fact(CanWait)) and not own.wild and not theirs.fact(CanWait) and not one_month:
        return Message(
            "The choice is close, since nobody else can take the {card}, so the {other} could just as well go first.",
            card=title(own.card),
            other=other,
        )
    if (safe := theirs.fact(Safe)) and not safe.wild and not ours.fact(Safe):
        return Message(
            "The choice is close, since the {card} could be laid down safely, with the rest of its month in hand.",
            card=other,
        )
    if not theirs.won:
        return Message("The choice is close, and laying down the {card} instead is about as good.", card=other)
    if (waits := theirs.fact(CanWait)) and not waits.wild and suit_of(waits.card) != suit_of(ours.card):
        if own and not own.wild:
            return Message(
                "Nobody else can take the {card} or the {other}, so the two captures can come in either order.",
                card=title(own.card),
                other=title(waits.card),
            )
        return Message(
            "The choice is close, but the {card} can wait, since nobody else can capture that month.",
            card=title(waits.card),
        )
    taken = title(prize_of(reading, theirs))
    if ours.card == theirs.card:
        return Message("The choice is close, and taking the {card} instead is about as good.", card=taken)
    if taken == other:
        return Message("The choice is close, and matching the {card} instead is about as good.", card=other)
    return Message(
        "The choice is close, and capturing the {card} with the {other} instead is about as good.",
        card=taken,
        other=other,
    )
