"""The side pots beside the tray, and the lines that say who won each."""

from collections.abc import Iterator
from functools import partial

from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.games.seotda.rules.hands import BONUS_PERCENTS, hand_of
from cardtable.games.seotda.rules.showdown import pots_of
from cardtable.games.seotda.rules.state import Prize, Table
from cardtable.games.seotda.rules.street import CARRIED
from cardtable.kits.betting.rules.pots import Pot
from cardtable.kits.betting.rules.state import Part
from cardtable.kits.betting.table.payments import winnings, wins_the_pot, with_hand
from cardtable.present.layout import Box, Item, Label, Tone, Zone
from cardtable.present.sheet import Row

SIDE_POT = Message("A side pot holds the bets that a player who is all in could not match.")


def open_pots(table: Table) -> list[Pot]:
    """A pot is cut by each player who can't match the highest bet, even before they have gone all in."""
    paid = [table.staked(seat) for seat in range(table.players)]
    carried = [table.staked(seat, CARRIED) for seat in range(table.players)]
    highest = max(own - old for own, old in zip(paid, carried, strict=True))
    live = table.order(table.dealer)
    found = pots_of(table, paid, {seat: min(table.chips[seat], carried[seat] + highest) for seat in live})
    return [pot for pot in found if pot.amount]


def side_pots(table: Table, room: Box) -> Iterator[Item]:
    pots = [] if table.over else open_pots(table)
    if len(pots) < 2:
        return
    height = min(room.height / len(pots), 58)
    for number, pot in enumerate(pots):
        box = Box(room.x, room.y + room.height / 2 + height * (number - len(pots) / 2), room.width, height - 3)
        title = Message("Side pot") if number else Message("Main pot")
        text, who = Verbatim(title, "{x} {amount}", amount=pot.amount), Verbatim(tuple(map(Player, pot.players)))
        name = Verbatim(text, "{x}: {what}", what=who)
        yield Zone(f"pots:{number}", box, Verbatim(name, "{x} · {what}", what=SIDE_POT) if number else name, shade=0.6)
        line = box.inset(5, 1)
        if height > 34:
            many = Plural("{n} player", "{n} players", len(pot.players))
            line = line._replace(height=line.height * 0.45)
            below = line._replace(y=line.bottom, height=box.bottom - line.bottom - 2)
            yield Label(f"pots:{number}:players", below, who if len(pot.players) < 4 else many, 11, align=0.5)
        yield Label(f"pots:{number}:sum", line, text, 14, Tone.ACCENT, True, 0.5)


def prize_lines(ended: Table) -> list[Row]:
    parts = ended.results[-1].parts
    return [row for part in parts for row in winnings(part.gains, partial(_wins, ended, part), _meaning(ended, part))]


def _wins(ended: Table, part: Part, seat: int) -> Message:
    player = Player(seat)
    if part.cause is Prize.PAIR_BONUS:
        text = Message("{player} gets the bonus for a pair", player=player)
    elif part.cause is Prize.SIDE_POT:
        text = Message("{player} wins a side pot", player=player)
    elif any(each.cause is Prize.SIDE_POT for each in ended.results[-1].parts):
        text = Message("{player} wins the main pot", player=player)
    else:
        text = wins_the_pot(seat, part.gains)
    return with_hand(text, hand_of(part.cards, ended.rules) if part.cards else None)


def _meaning(ended: Table, part: Part) -> Message | None:
    if part.cause is Prize.PAIR_BONUS:
        share = BONUS_PERCENTS[hand_of(part.cards, ended.rules).value] / 100
        return Message("Whoever stays in and loses to this hand pays {share:.0%} extra.", share=share)
    if part.cause is Prize.SIDE_POT:
        return SIDE_POT
    return None if part.cards else Message("Everybody else has folded.")
