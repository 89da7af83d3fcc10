"""A move, one beat at a time, so that a newcomer can follow each card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardtable.core.message import Message, Verbatim
from cardtable.kits.fishing.rules.events import (
    Asked,
    Captured,
    Claimed,
    DealerDrawn,
    Dealt,
    Flipped,
    Played,
    RoundEnded,
    Settled,
    Shown,
    Struck,
    TurnBegan,
)
from cardtable.kits.fishing.rules.state import Event, Phase, Table
from cardtable.kits.fishing.table.drawing import draw, opened
from cardtable.kits.fishing.table.holdings import holdings
from cardtable.kits.fishing.table.moments import WILD, combination, moment_of
from cardtable.kits.fishing.table.scene import Scene, back_key
from cardtable.kits.fishing.table.staging import Staging
from cardtable.kits.fishing.table.story import line, round_result
from cardtable.kits.flowers.cards import suit_of
from cardtable.present.moments import Moment, Motif, Motion, Rank
from cardtable.present.presenter import Standpoint, Step

_READING = 5.0
"""Beats for which the table rests under a banner."""


def steps(
    staging: Staging, before: Table | None, events: Sequence[Event], after: Table, standpoint: Standpoint[Table]
) -> Iterator[Step]:
    if before is None:
        table = staging.game.bare_table(after.options, after.players)._replace(seat=after.seat)
    else:
        table = opened(before, standpoint.open_views)
    scene = Scene(staging, table, standpoint, moving=True)
    for told, (event, following) in enumerate(zip(events, (*events[1:], None), strict=True), 1):
        row = line(staging, event, scene.deck)
        banner = row if row and row.bold else None
        if isinstance(event, DealerDrawn):
            yield Step(draw(scene))
            yield Step(draw(scene, event), _READING + len(event.draws) / 2, "flip", banner)
            continue
        if isinstance(event, Dealt):
            yield Step(draw(replace(scene, table=_cleared(scene.table, event))))
        earlier = scene.table
        scene = replace(scene, table=earlier.after(event), origins=_origins(earlier, event))
        moment = staging.moment(scene.table, event, scene.deck)
        match event:
            case Asked() | TurnBegan() | Settled():
                pass
            case Dealt():
                yield Step(draw(scene), 0.5, "deal")
            case Played(seat, cards):
                motion = Motion.SLAP if earlier.takes(cards[0]) else Motion.GLIDE
                yield Step(draw(scene), 0.3 if seat == after.seat else 1.5, "place", motion=motion)
            case Flipped(_, card):
                motion = Motion.HANG if _rides_on_the_flip(staging, earlier) else Motion.GLIDE
                yield Step(draw(replace(scene, just_flipped=card)), 1.3, "flip", motion=motion)
                lands = all(suit_of(each) == suit_of(card) for each in scene.table.matches(card))
                choosing = following == Asked(event.seat, Phase.TAKE) and not earlier.pending
                if lands and staging.goes_to_field(card) and not choosing:
                    yield Step(
                        draw(scene), 0.5, "place", motion=Motion.SLAP if scene.table.takes(card) else Motion.GLIDE
                    )
            case Captured(seat):
                slow = isinstance(event, Claimed)
                yield Step(
                    draw(scene),
                    2 if slow else 0.2,
                    "capture",
                    row if slow else None,
                    motion=Motion.TOSS if slow else Motion.SWEEP,
                )
                yield from _new_combos(scene, earlier, seat)
            case Struck(seat, _, cards):
                moment = moment_of(scene.table, seat, "wild", WILD, Rank.NOTABLE, Motif.SNATCH, cards, scene.deck)
                yield Step(draw(scene), moment=moment)
            case RoundEnded(_, last):
                if moment is not None:
                    yield Step(draw(scene), moment=moment)
                # A replay ends on the match's sheet, which counts the last round too.
                waits = not last or bool(standpoint.people)
                result = round_result(staging, scene.table, scene.deck) if waits else None
                yield Step(draw(scene), 1, "score" if waits else None, result=result, view=scene.table, told=told)
            case _ if _left_a_pile(earlier, scene.table):
                yield Step(draw(scene), 0.4, "capture", motion=Motion.TOSS)
                yield from _new_combos(scene, earlier, earlier.turn)
            case _ if moment:
                yield Step(draw(scene), moment=moment)
            case _ if banner:
                yield Step(draw(scene), _READING, "score", banner)
            case _ if row:
                yield Step(draw(scene), 1)


def moments(staging: Staging, before: Table, events: Sequence[Event], deck: str) -> Iterator[Moment]:
    """Those of `steps` that are worth remembering, with no table laid out."""
    table = before
    for event in events:
        earlier, table = table, table.after(event)
        if moment := staging.moment(table, event, deck):
            yield moment
        if isinstance(event, Captured):
            yield from _combinations(staging, earlier, table, event.seat, deck)


def _rides_on_the_flip(staging: Staging, table: Table) -> bool:
    """Whether a card that would finish one of the mover's sets is still out, or on the field."""
    aims = holdings(staging, table).seats[table.side(table.turn)].aims
    return any(aim.alive and aim.missing == 1 and not aim.counted and aim.open - table.shown for aim in aims)


def _left_a_pile(earlier: Table, table: Table) -> bool:
    return any(before - after for before, after in zip(earlier.piles, table.piles, strict=True))


def _cleared(table: Table, deal: Dealt) -> Table:
    return table.cleared()._replace(round=deal.round, playing=deal.playing)


def _origins(table: Table, event: Event) -> dict[int, str]:
    """Cards that leave a hidden hand fly from its last backs, whichever they were."""
    if not isinstance(event, Played | Shown):
        return {}
    hidden = table.held[event.seat] - len(table.hands[event.seat])
    fresh = [card for card in event.cards if card not in table.hands[event.seat]]
    return {card: back_key(event.seat, hidden - place) for place, card in enumerate(fresh, 1)}


def _combinations(staging: Staging, earlier: Table, table: Table, seat: int, deck: str) -> Iterator[Moment]:
    old = {combo.key for combo in staging.made(earlier, seat)}
    for combo in staging.made(table, seat):
        if combo.key not in old:
            moment = combination(table, seat, combo, staging.terms[combo.key], staging.great, deck)
            if staging.sets_penalise(table):
                detail = Message("Each opponent loses {points}.", points=combo.points)
                moment = replace(moment, value=Verbatim(-combo.points), detail=detail)
            yield moment


def _new_combos(scene: Scene, earlier: Table, seat: int) -> Iterator[Step]:
    for moment in _combinations(scene.staging, earlier, scene.table, seat, scene.deck):
        yield Step(draw(scene), moment=moment)
