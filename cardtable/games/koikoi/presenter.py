"""Koi-Koi on the flower table."""

from dataclasses import replace

from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.games.koikoi.events import HandVoided
from cardtable.games.koikoi.game import GAME
from cardtable.games.koikoi.moves import Say
from cardtable.games.koikoi.options import TARGET
from cardtable.games.koikoi.terms import KOIKOI, LUCKY_HANDS, TERMS, in_mon
from cardtable.games.koikoi.yaku import Win, win, win_of, yaku_of
from cardtable.kits.fishing.rules.events import Called, Shown, calls
from cardtable.kits.fishing.rules.state import Ending, Event, Phase, Table
from cardtable.kits.fishing.table.moments import moment_of
from cardtable.kits.fishing.table.panel import prospects
from cardtable.kits.fishing.table.presenter import FlowerPresenter
from cardtable.kits.fishing.table.rows import (
    MOVE,
    announcement,
    entry,
    made_rows,
    misdeal,
    stop_answer,
    times,
    wins_round,
)
from cardtable.kits.fishing.table.scene import seat_key
from cardtable.kits.fishing.table.staging import CardValue, Staging
from cardtable.kits.flowers.cards import CUP, Card
from cardtable.kits.flowers.combos import Combo, total
from cardtable.kits.flowers.words import FLOWERS
from cardtable.present.dilemma import Answer
from cardtable.present.layout import Tone
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.present.presenter import Prompt
from cardtable.present.reckoning import Reckoning, ScoreLine, Transfer, no_score
from cardtable.present.sheet import Row, Section, Sheet


class KoiKoiStaging(Staging):
    game = GAME
    great = 7
    feats = dict.fromkeys(LUCKY_HANDS, (Rank.GREAT, Motif.RAYS))

    def value(self, table: Table, card: Card) -> CardValue | None:
        both = card == CUP and table.options["cup_is_also_junk"]
        return CardValue(None, Message("It counts as an animal and as junk.")) if both else None

    def in_unit(self, points: Message) -> Message:
        return in_mon(points)

    def status(self, table: Table, seat: int) -> tuple[Message, ...]:
        worth, called = total(yaku_of(table, seat)), calls(table, seat)
        facts = [Plural("Yaku: {n} point", "Yaku: {n} points", worth) if worth else Message("No yaku yet")]
        return (*facts, Verbatim(KOIKOI.name, "{x} ×{calls}", calls=called)) if called else tuple(facts)

    def point_short(self, table: Table, seat: int) -> bool:
        return table.phase is not Phase.CALL and bool(self.made(table, seat))

    def notices(self, table: Table) -> tuple[Message, ...]:
        notices = []
        if table.options["month_cards"]:
            notices.append(Message("Month: {flower}", flower=FLOWERS[table.round % 12]))
        if table.options["length"] == "purse":
            notices.append(Message("{player} needs {points}", player=Player(0), points=TARGET))
        return tuple(notices)

    def line(self, event: Event, deck: str) -> Row | None:
        match event:
            case Called(seat):
                return announcement(seat, KOIKOI, (), deck)
            case Shown(seat, cards, key):
                return announcement(seat, TERMS[key], cards, deck)
            case HandVoided(cards):
                return misdeal(Message("This round isn't played, because of a lucky hand."), cards, deck)
        return None

    def moment(self, table: Table, event: Event, deck: str) -> Moment | None:
        if isinstance(event, Called):
            level = calls(table, event.seat)
            moment = moment_of(
                table, event.seat, "koi-koi", KOIKOI, Rank.NOTABLE if level < 2 else Rank.GREAT, Motif.CHARGE, (), deck
            )
            return replace(moment, level=level, at=(seat_key(event.seat),), value=times(level) if level > 1 else None)
        return super().moment(table, event, deck)

    def question(self, table: Table, deck: str) -> Prompt | None:
        return Prompt(Message("Koi-koi or stop?")) if table.phase is Phase.CALL else None

    def answers(self, table: Table, deck: str, aided: bool) -> tuple[Answer, Answer] | None:
        if table.phase is not Phase.CALL:
            return None
        seat, rival = table.turn, 1 - table.turn
        now, made = win_of(table, seat), yaku_of(table, seat)
        rows = made_rows(made, TERMS, deck) + [
            Row(each.name, times(each.factor)) for each in _extras(now) if each.factor > 1
        ]
        risk = (
            Message("If {player} stops first, you score nothing and they score double.", player=Player(rival))
            if table.options["opponent_call_doubles"]
            else Message("If {player} stops first, you score nothing.", player=Player(rival))
        )
        hopes = [*(prospects(self, table, seat, deck) if aided else ()), Row(risk)]
        if table.options["exhausted"] != "compare":
            hopes.append(Row(Message("If you add nothing before the cards run out, your yaku are lost.")))
        more = win(now.base + 1, calls(table, seat) + 1, calls(table, rival), table.options).points
        onward = Answer(
            MOVE + Say.KOIKOI.value, KOIKOI.name, Verbatim(more, "≥ {x}"), Tone.ACCENT, KOIKOI.script, tuple(hopes)
        )
        return stop_answer(now.points, rows, "勝負"), onward

    def round_sheet(self, table: Table, deck: str) -> Sheet:
        result = table.results[-1]
        winner, subtitle = result.winner, Message("The cards ran out.") if result.ending is Ending.EXHAUSTED else None
        shown = list(table.past(Shown)) if result.ending is Ending.DEALT else []
        if winner is None:
            rows = tuple(announcement(each.seat, TERMS[each.key], each.cards, deck) for each in shown)
            sections = (Section(None, rows),) if rows else ()
            return Sheet(Message("The round is drawn"), sections, subtitle, no_score(table.scores))
        gain = result.gains[winner]
        entries = [entry(combo, TERMS[combo.key], deck) for combo in yaku_of(table, winner)]
        if result.ending is Ending.STOP:
            entries += _extras(win_of(table, winner))
        elif own := [each for each in shown if each.seat == winner]:
            entries = [entry(Combo(own[0].key, gain, frozenset(own[0].cards)), TERMS[own[0].key], deck)]
        elif table.options["exhausted"] != "compare" or not entries:
            entries = [ScoreLine(Message("Dealer's privilege"), gain)]
        payment = Transfer(1 - winner if result.gains[1 - winner] else None, winner, gain)
        rank = Rank.GREAT if gain >= 14 else Rank.NOTABLE if gain >= 5 else Rank.SMALL
        return Sheet(wins_round(table, winner), (), subtitle, Reckoning(tuple(entries), (payment,), table.scores, rank))


def _extras(won: Win) -> list[ScoreLine]:
    factors = (
        (Message("Bonus for own calls"), won.call_factor),
        (Message("Seven points or more"), won.seven_factor),
        (Message("The opponent called koi-koi"), won.opponent_factor),
    )
    bonus = [ScoreLine(Message("Bonus for own calls"), won.call_bonus)] if won.call_bonus else []
    return bonus + [ScoreLine(reason, factor=factor) for reason, factor in factors if factor > 1]


PRESENTER = FlowerPresenter(KoiKoiStaging())
