"""The side panel: each player's combinations, made, in reach and dead.

What is alive comes first, a line each, so that both players fit a low window. The rest follows.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable

from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.kits.fishing.coach.aims import improved
from cardtable.kits.fishing.coach.months import within_reach
from cardtable.kits.fishing.coach.naming import COUNTED
from cardtable.kits.fishing.rules.state import Table
from cardtable.kits.fishing.table.holdings import Holding, Progress, as_cards_lie, holdings
from cardtable.kits.fishing.table.rows import dotted, keys, pictures, points, side_name, signed
from cardtable.kits.fishing.table.staging import Staging
from cardtable.kits.flowers.cards import Card
from cardtable.kits.flowers.combos import Combo, Term, total
from cardtable.kits.rounds.seats import turn_order
from cardtable.present.layout import Tone
from cardtable.present.sheet import Row, Section, Sheet

_MOST_PICTURED = 5
_MOST_NAMED = 2
MayStop = Callable[[Table, int], bool]
"""Whether a seat whose points have just risen has enough of them."""


def panel(staging: Staging, table: Table, anchor: int, deck: str) -> Sheet:
    seats = [as_cards_lie(each, table, seat) for seat, each in enumerate(holdings(staging, table).seats)]
    order = [seat for seat in turn_order(anchor, table.players) if seat in table.playing][: table.sides]
    sections = list(staging.preamble(table, anchor, deck))
    if staging.sets_penalise(table):
        sections.append(Section(None, (Row(Message("A yaku takes points from each opponent."), tone=Tone.MUTED),)))
    for seat in order:
        if rows := _alive(staging, table, seats[seat], deck, Tone.PLAIN if seat == anchor else Tone.BAD):
            sections.append(Section(side_name(table, seat), rows))
    # A set that somebody has begun is listed under their name.
    begun = {aim.goal.key for seat in order for aim in seats[seat].aims if aim.alive and aim.held}
    fresh = {aim.goal.key: aim for seat in order for aim in seats[seat].aims if aim.alive and aim.goal.key not in begun}
    if fresh:
        rows = tuple(_to_aim_for(staging, table, aim, deck) for aim in fresh.values())
        sections.append(Section(Message("Open to all", note="sets that nobody has begun"), rows))
    # Among many players, nearly everything is soon dead for nearly everybody.
    listed = [] if table.over else order if len(order) <= 3 else order[:1]
    if dead := tuple(row for seat in listed if (row := _dead(staging, side_name(table, seat), seats[seat]))):
        sections.append(Section(Message("Out of reach"), dead))
    return Sheet(staging.panel_title, tuple(sections))


def prospects(staging: Staging, table: Table, seat: int, deck: str, may_stop: MayStop = lambda *_: True) -> list[Row]:
    """For playing on: the seat's best hope, then each opponent whom one card would let end the round."""
    rows = []
    for player in (seat, *table.opponents(seat)):
        if table.held[player] and (ways := _one_card_away(staging, table, player, may_stop)):
            (key, gain), cards = max(ways.items(), key=lambda way: way[0][1])
            name = staging.terms[key].name
            text = (
                Message("You need one more card for {set}.", set=name)
                if player == seat
                else Message("{player} needs one more card for {set}.", player=Player(player), set=name)
            )
            shown = () if key in COUNTED or len(cards) > _MOST_PICTURED else pictures(frozenset(cards), deck)
            rows.append(Row(text, signed(gain), pictures=shown, tone=Tone.GOOD if player == seat else Tone.BAD))
    if not any(row.tone is Tone.BAD for row in rows):
        rows.append(Row(Message("No opponent is one card from winning."), tone=Tone.MUTED))
    return rows


def _one_card_away(staging: Staging, table: Table, seat: int, may_stop: MayStop) -> dict[tuple[str, int], list[Card]]:
    """The cards in play with which the seat could stop, by the set that each makes or adds to, and what it gains."""
    before, ways = staging.made(table, seat), defaultdict(list)
    for card in sorted(set(staging.game.deck(table.options)).difference(table.gone, *table.piles)):
        if not within_reach(table, table.side(seat), card):
            continue
        piles = (pile | {card} if owner == table.side(seat) else pile for owner, pile in enumerate(table.piles))
        grown = table._replace(piles=tuple(piles))
        if (better := improved(before, after := staging.made(grown, seat))) and may_stop(grown, seat):
            ways[better[0].key, total(after) - total(before)].append(card)
    return ways


def _alive(staging: Staging, table: Table, holding: Holding, deck: str, urgent: Tone) -> tuple[Row, ...]:
    """What is made, then what is begun, the nearest first. Distant sets of a kind share a line."""
    begun = sorted(
        (aim for aim in holding.aims if aim.alive and aim.held), key=lambda aim: (aim.missing, -aim.goal.points)
    )
    distant = [aim for aim in begun if aim.counted and aim.missing > 1]
    rows = [_made(staging, table, combo) for combo in holding.made]
    rows += [_in_reach(staging, aim, deck, urgent) for aim in begun if aim not in distant]
    if distant:
        counts = (Verbatim(_name(staging, aim), "{x}\u00a0{count}", count=_count(aim)) for aim in distant)
        rows.append(Row(dotted(*counts), tone=Tone.MUTED, inline=True))
    return tuple(rows)


def _made(staging: Staging, table: Table, combo: Combo) -> Row:
    name = _native(staging.terms[combo.key])
    value = staging.set_worth(table, combo.points) or staging.in_unit(points(combo.points))
    return Row(name, value, tone=Tone.GOOD, bold=True, lights=keys(combo.cards), inline=True)


def _in_reach(staging: Staging, aim: Progress, deck: str, urgent: Tone) -> Row:
    return Row(
        _native(staging.terms[aim.goal.key]),
        _count(aim),
        faded=pictures(aim.open, deck) if len(aim.open) <= _MOST_PICTURED else (),
        tone=urgent if aim.missing == 1 else Tone.PLAIN,
        bold=aim.missing == 1,
        lights=keys(aim.open),
        inline=True,
    )


def _to_aim_for(staging: Staging, table: Table, aim: Progress, deck: str) -> Row:
    worth = staging.set_worth(table, aim.goal.points)
    # A price in words leaves no room for the native name.
    name = _name(staging, aim) if worth else _native(staging.terms[aim.goal.key])
    return Row(
        Verbatim(name, "{x} ×{need}", need=aim.goal.size) if aim.counted else name,
        worth or signed(aim.goal.points),
        pictures=() if aim.counted else pictures(aim.open, deck),
        lights=keys(aim.open),
        inline=True,
    )


def _dead(staging: Staging, side: Message, holding: Holding) -> Row | None:
    def by(what: Message) -> Message:
        return Verbatim(side, "{x}: {what}", what=what)

    dead = [aim for aim in holding.aims if not aim.alive]
    if not dead:
        return None
    if len(dead) == len(holding.aims):
        return Row(by(Message("Nothing more is in reach.")), tone=Tone.MUTED)
    if len(dead) <= _MOST_NAMED:
        return Row(by(_names(staging, dead)), tone=Tone.MUTED)
    # The sets that were nearest are those that a player may still be hoping for.
    dead.sort(key=lambda aim: (not aim.held, aim.missing))
    named, rest = dead[:_MOST_NAMED], dead[_MOST_NAMED:]
    more = Plural("{n}\u00a0more", "{n}\u00a0more", len(rest), note="sets, at the end of a list")
    return Row(by(dotted(_names(staging, named), more)), detail=_names(staging, rest), tone=Tone.MUTED, inline=True)


def _name(staging: Staging, aim: Progress) -> Message:
    return staging.terms[aim.goal.key].name


def _native(term: Term) -> Message:
    return Verbatim(term.name, "{x} {native}", native=term.script) if term.script else term.name


def _names(staging: Staging, aims: Iterable[Progress]) -> Message:
    return dotted(*(_name(staging, aim) for aim in aims))


def _count(aim: Progress) -> Message:
    return Verbatim(aim.have, "{x}/{need}", need=aim.goal.size)
