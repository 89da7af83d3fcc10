"""The lines that say who paid whom in the round that has just ended, and for what."""

from collections.abc import Callable, Iterator, Sequence

from cardtable.core.message import Message, Player, Verbatim
from cardtable.kits.betting.rules.game import Worth
from cardtable.present.payments import received, who_pays
from cardtable.present.reckoning import Transfer
from cardtable.present.sheet import Row
from cardtable.present.tone import Tone


def _transfers(gains: Sequence[int]) -> Iterator[Transfer]:
    """Where a pot is shared, the losers pay the winners in turn."""
    left = list(gains)
    for payer in range(len(left)):
        for payee in range(len(left)):
            if (amount := min(-left[payer], left[payee])) > 0:
                left[payer] += amount
                left[payee] -= amount
                yield Transfer(payer, payee, amount)


def winnings(gains: Sequence[int], said: Callable[[int], Message], meaning: Message | None = None) -> list[Row]:
    """A line for each who gains, over who pays them."""
    payments = list(_transfers(gains))
    payees = dict.fromkeys(payment.payee for payment in payments)
    return [received(said(seat), [each for each in payments if each.payee == seat], meaning) for seat in payees]


def wins_the_pot(seat: int, gains: Sequence[int]) -> Message:
    if sum(gain > 0 for gain in gains) > 1:
        return Message("{player} wins a share of the pot", player=Player(seat))
    return Message("{player} wins the pot", player=Player(seat))


def with_hand(text: Message, hand: Worth | None) -> Message:
    return Verbatim(text, "{x} · {what}", what=hand.term.name) if hand else text


def settled_with_bank(bank: int, seat: int, gain: int, why: Message) -> Row:
    """For one bet, which has won or lost."""
    payer, payee = (bank, seat) if gain > 0 else (seat, bank)
    return Row(who_pays(payer, payee), Verbatim(abs(gain)), why, payments=(Transfer(payer, payee, abs(gain)),))


def comparison(bettor: Worth, bank: Worth, pays: int) -> Message:
    """Why a counter on the bettor's hand makes so many."""
    if bettor.value == bank.value:
        return Message("The bank wins with an equal hand.")
    hand, other = (each.term.name for each in ((bettor, bank) if pays > 0 else (bank, bettor)))
    if abs(pays) == 1:
        return Message("“{hand}” beats “{other}”.", hand=hand, other=other)
    return Message("“{hand}” beats “{other}”, and pays {factor} to 1.", hand=hand, other=other, factor=abs(pays))


def in_one_line(rows: Sequence[Row]) -> Row:
    """For the log, which has one line for an event. A reason that neighbours share is given once, after them."""
    lines: list[Message] = []
    for row, following in zip(rows, (*rows[1:], None), strict=False):
        lines.append(Verbatim(row.text, "{x} · {value}", value=row.value) if row.value else row.text)
        if row.detail and not (following and following.detail == row.detail):
            lines.append(row.detail)
    return Row(one_below_another(lines), tone=Tone.GOOD, payments=tuple(each for row in rows for each in row.payments))


def one_below_another(lines: Sequence[Message]) -> Message:
    text, *rest = lines
    for line in rest:
        text = Verbatim(text, "{x}\n{rest}", rest=line)
    return text
