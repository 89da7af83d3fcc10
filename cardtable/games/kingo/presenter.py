"""Kingo on the betting table."""

from collections.abc import Iterator, Sequence

from cardtable.core.message import Message, Player, Verbatim
from cardtable.games.kingo.game import BUST, GAME, KINGO, LIMIT, MOST, SHIGORO
from cardtable.games.kingo.rules import Event, Misdeal, Phase, Rules, Table, Word
from cardtable.kits.betting.rules.game import DRAW, STAND, Worth
from cardtable.kits.betting.rules.state import RoundPhase, TableEvent
from cardtable.kits.betting.table.drawing import SPOTLIGHT
from cardtable.kits.betting.table.payments import comparison, settled_with_bank, winnings, wins_the_pot, with_hand
from cardtable.kits.betting.table.presenter import BettingPresenter
from cardtable.kits.betting.table.scene import BettingScene, purse, tray
from cardtable.kits.betting.table.staging import BettingStaging, Pick, Wager
from cardtable.kits.flowers.pages import shown
from cardtable.present.layout import Box, Item, Label
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.present.sheet import Row, Section

_BANK_BUST = Message("16 or more loses the stake, even if the dealer is bust too.")


def _penalty(rules: Rules) -> Message | None:
    return Message("A bust costs double.") if not rules.banked and rules.bust_doubles else None


def _with_penalty(text: Message, rules: Rules) -> Message:
    return Verbatim(text, "{x} {rest}", rest=penalty) if (penalty := _penalty(rules)) else text


def ranking(rules: Rules, deck: str) -> tuple[Row, ...]:
    bust = _BANK_BUST if rules.banked else Message("16 or more loses to any other hand.")
    rare = (
        Row(KINGO.full, Verbatim(3, "×{x}"), KINGO.meaning, shown("iris-bridge iris-ribbon iris-1", deck)),
        Row(SHIGORO.full, Verbatim(2, "×{x}"), SHIGORO.meaning, shown("wisteria-1 iris-1 peony-1", deck)),
    )
    return (
        *(rare if rules.specials else ()),
        Row(Message("All other hands rank by their total, and the nearest to 15 is best.")),
        Row(BUST.full, detail=_with_penalty(bust, rules)),
    )


class KingoStaging(BettingStaging[Rules]):
    game = GAME

    def advice(self, view: Table) -> Message:
        if view.phase is Phase.KEEP:
            return Message("Keep one of your three cards.")
        if view.phase is Phase.STAKE:
            return Message("Put counters on your hand, then place the bet.")
        if len(view.hands[view.turn]) == 1:
            return Message("Everybody draws at least once.")
        # To a viewer who can't see the cards, both moves are open.
        choices = GAME.choices(view)
        if choices == [DRAW]:
            return Message("Below {total} you must draw.", total=view.rules.stand_from)
        if choices == [STAND]:
            return Message("At 15 or more you must stand.")
        return _with_penalty(Message("Draw, or stand. The nearest to 15 without going over wins."), view.rules)

    def pick(self, view: Table) -> Pick | None:
        return Pick(Word.KEEP, view.cards(view.turn), range(3), range(1, 2)) if view.phase is Phase.KEEP else None

    def wager(self, view: Table) -> Wager | None:
        return Wager(Word.STAKE, [f"seat:{view.turn}"], MOST) if view.phase is Phase.STAKE else None

    def worth(self, table: Table, place: int) -> Worth | None:
        return None if table.phase in (Phase.KEEP, RoundPhase.DEALING) else super().worth(table, place)

    def own_stake(self, table: Table, seat: int) -> int:
        return table.staked(seat) if table.rules.banked else 0

    def middle(self, scene: BettingScene[Rules], room: Box) -> Iterator[Item]:
        if scene.table.rules.banked:
            table, text = scene.table, Message("{player} holds the bank.", player=Player(scene.table.dealer))
            dish = tray(room, text)
            yield dish
            yield from purse("bank", table.chips[table.dealer], table.rules.chips, dish.box.inset(60, 30))
            beside = Box(dish.box.right + 8, room.y + 30, room.right - dish.box.right - 12, room.height - 60)
            yield Label("bank", beside, text, 15)
        else:
            yield from super().middle(scene, room)

    def chart(self, view: Table, seat: int, deck: str) -> tuple[Section, ...]:
        return (Section(self.panel_title if view.results else None, ranking(view.rules, deck)),)

    def payments(self, ended: Table) -> Sequence[Row]:
        result, rules = ended.results[-1], ended.rules
        hands = [self.worth(ended, seat) for seat in range(ended.players)]
        if not rules.banked:
            penalty = _penalty(rules) if any(hand and not hand.value for hand in hands) else None
            return winnings(
                result.gains, lambda seat: with_hand(wins_the_pot(seat, result.gains), hands[seat]), penalty
            )
        rows, bank = [], hands[ended.dealer]
        for seat in ended.bettors:
            if (gain := result.gains[seat]) and (hand := hands[seat]):
                why = comparison(hand, bank, gain // ended.staked(seat)) if hand.value and bank else _BANK_BUST
                rows.append(settled_with_bank(ended.dealer, seat, gain, why))
        return rows

    def line(self, event: Event) -> Row | None:
        return Row(Message("Everybody is bust: deal again"), bold=True) if event.kind is Misdeal.ALL_BUST else None

    def moment(self, event: Event, deck: str) -> Moment | None:
        seat = event.place
        if event.kind is TableEvent.SHOWN and sum(event.table.months(seat)) > LIMIT:
            return Moment("bust", Rank.SMALL, BUST.name, Motif.CRACK, seat=seat, hurts=(seat,), at=(SPOTLIGHT,))
        return None


PRESENTER = BettingPresenter(KingoStaging())
