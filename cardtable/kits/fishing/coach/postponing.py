"""A move that passes up a set which another move would complete now, and which is in little danger."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cardtable.core.message import Message
from cardtable.kits.fishing.coach.naming import OfCard, SetName, keys, last_of_month
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Completes, Reaches, completion
from cardtable.kits.fishing.rules.moves import Move, Play
from cardtable.kits.flowers.cards import Cards, is_joker
from cardtable.kits.flowers.words import title


@dataclass(frozen=True, slots=True)
class PutsOff(OfCard):
    """`card` stays on the field, where the move `instead` would have captured it."""

    set: SetName
    takers: Cards
    """The cards with which another player could capture it first: one, or none."""
    instead: Play

    def words(self, reader: int | None) -> Message:
        held, card, name = title(self.instead.card), title(self.card), self.set.name
        if not self.takers:
            return Message(
                "Playing the {held} would score with “{set}”, but that can wait, since nobody else can take the "
                "{card}.",
                held=held,
                set=name,
                card=card,
            )
        return Message(
            "Playing the {held} would score with “{set}”, but that will probably keep, since only the {match} could "
            "take the {card}.",
            held=held,
            set=name,
            match=last_of_month(min(self.takers)),
            card=card,
        )

    @property
    def lights(self) -> tuple[str, ...]:
        return keys((self.card, self.instead.card))


def put_off(reading: Reading, move: Move, won: Cards, hauls: Mapping[Move, Cards], vital: bool) -> Iterator[PutsOff]:
    """The move wins `won` and scores nothing. `hauls` are what each legal move would capture."""
    view = reading.view
    if not isinstance(move, Play) or is_joker(move.card) or not reading.turns_left(reading.seat):
        return
    scoring = [
        (fact, other, min(haul & view.field, key=lambda card: (-reading.worth(card), card)))
        for other, haul in hauls.items()
        if isinstance(other, Play) and haul and other.card != view.capture.wild
        if not reading.month(other.card).cards & (won | {move.card})
        if isinstance(fact := completion(reading, haul), Completes | Reaches)
    ]
    for fact, other, card in sorted(scoring, key=lambda found: -found[0].weight)[:1]:
        name = fact.sets[0] if isinstance(fact, Completes) else reading.name(fact.key)
        takers = reading.takers(card)
        # One more point from a set that is made is not worth the room.
        new = name.key not in {combo.key for combo in reading.combos(reading.side, reading.pile)}
        yield from [PutsOff(card, name, takers, other, weight=0, vital=vital)] if new and len(takers) < 2 else ()
