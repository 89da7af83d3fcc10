"""The Presenter of every betting game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardtable.core.message import Message, Player, Verbatim
from cardtable.core.options import Option, Options
from cardtable.kits.betting.rules.state import BettingEvent, BettingTable, EventKind, Move, R, TableEvent
from cardtable.kits.betting.table.aloud import hands_aloud
from cardtable.kits.betting.table.controls import CONFIRM, MOVE
from cardtable.kits.betting.table.drawing import draw
from cardtable.kits.betting.table.gestures import picked, wagered
from cardtable.kits.betting.table.moments import moment_of
from cardtable.kits.betting.table.payments import in_one_line, one_below_another
from cardtable.kits.betting.table.plate import PEEK
from cardtable.kits.betting.table.recap import last_round
from cardtable.kits.betting.table.scene import BettingDraft, BettingScene, Turning
from cardtable.kits.betting.table.squeeze import COVER, covered, unsqueezed
from cardtable.kits.betting.table.staging import BettingStaging
from cardtable.kits.betting.table.suspense import turnings
from cardtable.kits.flowers.words import DECKS, KOREAN_NAMES, picture
from cardtable.kits.rounds.results import final_sheet
from cardtable.present.layout import Layout, Tone
from cardtable.present.moments import Moment, Motion
from cardtable.present.presenter import (
    Absence,
    Cancel,
    Drop,
    Gesture,
    Lift,
    Presenter,
    Prompt,
    Response,
    Standpoint,
    Step,
    Tap,
)
from cardtable.present.sheet import Row, Section, Sheet

_RESTS: dict[EventKind, float] = {
    TableEvent.DEALT: 0.0,
    TableEvent.CARD: 0.3,
    TableEvent.ACT: 1.2,
    TableEvent.SHOWN: 1.6,
    TableEvent.PAID: 6.0,
}
_AFTER_TURNING = 0.5
"""The rest is short where a step only names the cards that have just been watched."""
_SOUNDS: dict[EventKind, str] = {
    TableEvent.CARD: "flip",
    TableEvent.ACT: "place",
    TableEvent.SHOWN: "flip",
    TableEvent.PAID: "coins",
}


class BettingPresenter(Presenter[BettingTable[R], Move, BettingEvent[R], BettingDraft]):
    blank = BettingDraft()

    def __init__(self, staging: BettingStaging[R]) -> None:
        self.staging, self.game = staging, staging.game
        self.preferences = (
            Option("deck", Message("Deck"), Message("Only the pictures change."), staging.deck, DECKS),
            Option(
                "squeeze",
                Message("Squeeze my last card"),
                Message("Your last card is dealt under a cover, which you slide slowly aside."),
                staging.squeezes,
            ),
        )

    def renames(self, preferences: Options) -> Mapping[Message, Message]:
        return KOREAN_NAMES if preferences["deck"] == "hwatu" else {}

    def layout(self, view: BettingTable[R], draft: BettingDraft, standpoint: Standpoint[BettingTable[R]]) -> Layout:
        return draw(self.staging, BettingScene(_opened(view, standpoint.open_views), standpoint, draft))

    def carry(self, draft: BettingDraft, view: BettingTable[R]) -> BettingDraft:
        return BettingDraft(opened=draft.opened)

    def cleared(self, draft: BettingDraft) -> BettingDraft:
        return BettingDraft(opened=draft.opened)

    def private(self, public: BettingTable[R], seat: int, standpoint: Standpoint[BettingTable[R]]) -> bool:
        return self.staging.pick(public) is not None

    def absence(self, view: BettingTable[R], seat: int) -> Absence | None:
        if view.over or seat not in view.out or seat == view.turn:
            return None
        if not view.chips[seat]:
            return Absence(Message("You have no counters left, so you are out of the match."), whole_match=True)
        return Absence(Message("You are out of this round."))

    def cover(self, view: BettingTable[R], draft: BettingDraft, standpoint: Standpoint[BettingTable[R]]) -> str | None:
        return COVER if covered(self.staging, BettingScene(view, standpoint, draft)) else None

    def deals_on(self, events: Sequence[BettingEvent[R]]) -> bool:
        return any(event.kind is TableEvent.DEALT for event in events)

    # Showing moves

    def steps(
        self,
        before: BettingTable[R] | None,
        events: Sequence[BettingEvent[R]],
        after: BettingTable[R],
        standpoint: Standpoint[BettingTable[R]],
    ) -> Sequence[Step]:
        return tuple(self._steps(before, events, standpoint))

    def _steps(
        self, before: BettingTable[R] | None, events: Sequence[BettingEvent[R]], standpoint: Standpoint[BettingTable[R]]
    ) -> Iterator[Step]:
        staging, deck = self.staging, str(standpoint.preferences["deck"])
        shown = [event for event in events if event.kind is TableEvent.SHOWN]
        scene = BettingScene(before or events[0].table, standpoint, self._draft_of(standpoint), moving=True)
        for told, event in enumerate(events, 1):
            leading = list(turnings(staging, scene, event))
            for each in leading:
                turns = each.turning is not None and not each.turning.arriving
                decides = turns and each is leading[-1] and (event.kind is TableEvent.ACT or event is shown[-1])
                yield Step(draw(staging, each), 0.1, "flip", motion=Motion.HANG if decides else Motion.GLIDE)
            raised = event.kind is TableEvent.SHOWN and staging.holds_up
            scene = replace(scene, table=event.table, turning=Turning(event.place, None, True) if raised else None)
            moment, row = moment_of(staging, event, deck), staging.line(event)
            step = Step(
                draw(staging, scene),
                _AFTER_TURNING if leading else _RESTS.get(event.kind, 5),
                None if leading else _SOUNDS.get(event.kind),
                row if row and row.bold and not moment else None,
                moment=moment,
                motion=Motion.TOSS if event.kind is TableEvent.PAID else Motion.GLIDE,
            )
            # The end of the match would cover the last showdown, and several people need time to take one in.
            waits = scene.shared or (bool(standpoint.people) and told == len(events))
            if event.kind is TableEvent.PAID and shown and waits:
                title = Message("Round {number} is over.", number=event.table.round + 1)
                sheet = Sheet(title, (Section(None, tuple(staging.payment_lines(event.table))),), on_table=True)
                yield replace(step, rest=1)
                yield Step(step.layout, result=sheet, view=event.table, told=told)
            else:
                yield step

    def _draft_of(self, standpoint: Standpoint[BettingTable[R]]) -> BettingDraft:
        return self.cleared(standpoint.draft) if isinstance(standpoint.draft, BettingDraft) else self.blank

    def moments(
        self,
        before: BettingTable[R] | None,
        events: Sequence[BettingEvent[R]],
        after: BettingTable[R],
        standpoint: Standpoint[BettingTable[R]],
    ) -> Sequence[Moment]:
        deck = str(standpoint.preferences["deck"])
        return [moment for event in events if (moment := moment_of(self.staging, event, deck))]

    def describe(self, event: BettingEvent[R], standpoint: Standpoint[BettingTable[R]]) -> Row | None:
        table, place, deck = event.table, event.place, str(standpoint.preferences["deck"])
        if row := self.staging.line(event):
            return row
        match event.kind:
            case TableEvent.DEALT:
                return Row(
                    Message("Round {number}: {player} deals.", number=len(table.results) + 1, player=Player(place)),
                    tone=Tone.ACCENT,
                )
            case TableEvent.ACT:
                said = self.game.words[table.acts[-1].move.word].full
                return Row(
                    Verbatim(Player(place), "{x}: {what}", what=said), Verbatim(event.amount) if event.amount else None
                )
            case TableEvent.SHOWN:
                worth, who = self.staging.worth(table, place), self.staging.owner(table, place)
                shown = tuple(
                    picture(laid.card, deck)
                    for laid in table.hands[place]
                    if laid.seen_by is None and laid.card is not None
                )
                what = worth.term.full if worth else self.staging.hand_name(table, place)
                return Row(Verbatim(who, "{x}: {what}", what=what) if what else who, pictures=shown)
            case TableEvent.PAID:
                return in_one_line(self.staging.payment_lines(table))
        return None

    def describe_aloud(self, event: BettingEvent[R], standpoint: Standpoint[BettingTable[R]]) -> Row | None:
        """The log leaves the deal, and a drawn card, to the eye."""
        row, hands = self.describe(event, standpoint), hands_aloud(self.staging, event)
        return Row(one_below_another([row.text, *hands] if row else hands)) if hands else row

    def panel(self, view: BettingTable[R], standpoint: Standpoint[BettingTable[R]]) -> Sheet:
        # It must not tell of a card that is still covered.
        waiting = self.cover(view, self._draft_of(standpoint), standpoint)
        seen, deck = view.seen_by(None) if waiting else view, str(standpoint.preferences["deck"])
        seat = standpoint.anchor if view.seat is None else view.seat
        past, chart = last_round(self.staging, seen, deck), self.staging.chart(seen, seat, deck)
        under_way = not view.over and any(act.seat == seat for act in view.acts)
        return Sheet(self.staging.panel_title, (*chart, *past) if under_way else (*past, *chart))

    def result(self, view: BettingTable[R], standpoint: Standpoint[BettingTable[R]]) -> Sheet:
        return final_sheet(view.chips, self.staging.payment_lines(view))

    # Gestures

    def prompt(self, view: BettingTable[R], draft: BettingDraft, standpoint: Standpoint[BettingTable[R]]) -> Prompt:
        if view.over:
            return Prompt(Message("The match is over."))
        if not BettingScene(view, standpoint).asking:
            return Prompt(Message("{player} is to move.", player=Player(view.turn)))
        advice, scene = self.staging.advice(view), BettingScene(view, standpoint, draft)
        if covered(self.staging, scene):
            advice = Verbatim(Message("Slide the cover off your last card, or tap it."), "{x} {rest}", rest=advice)
        elif view.seat is None and unsqueezed(self.staging, scene, view.turn):
            advice = Verbatim(Message("Tap your last card, and then slide its cover aside."), "{x} {rest}", rest=advice)
        return Prompt(advice if view.seat is not None else Verbatim(Player(view.turn), "{x}: {what}", what=advice))

    def gesture(
        self, view: BettingTable[R], draft: BettingDraft, gesture: Gesture, standpoint: Standpoint[BettingTable[R]]
    ) -> Response[BettingDraft, Move]:
        scene = BettingScene(view, standpoint, draft)
        match gesture:
            case Lift(key) if key == COVER:
                return Response(draft._replace(squeezing=True))
            case Tap(key) | Drop(key) if key == COVER:
                return Response(draft._replace(squeezing=False, opened=covered(self.staging, scene) or draft.opened))
            case Cancel():
                opened = covered(self.staging, scene) if draft.squeezing else draft.opened
                return Response(BettingDraft(opened=opened, stakes=draft.stakes))
            case Tap(key) if key.startswith(PEEK):
                return Response(draft, peek=int(key.removeprefix(PEEK)))
            case Tap(key) if view.seat is None and (
                owners := [seat for seat in standpoint.people if key in view.keys(seat)]
            ):
                return Response(draft, peek=owners[0])
            case Tap(key) if scene.asking and key.startswith(MOVE):
                return Response(draft, ((view.turn, self.game.read_move(key.removeprefix(MOVE))),))
            case Tap() | Drop() | Lift() if scene.asking:
                if (pick := self.staging.pick(view)) is not None:
                    numbers = dict(zip(self.game.pick_keys(view, pick.numbers), pick.numbers, strict=True))
                    return picked(view.turn, draft, pick, numbers, gesture)
                if (wager := self.staging.wager(view)) is not None:
                    return wagered(view.turn, draft, wager, gesture)
        return Response(draft)

    def route(self, view: BettingTable[R], move: Move, standpoint: Standpoint[BettingTable[R]]) -> tuple[str, ...]:
        if (pick := self.staging.pick(view)) is not None:
            return (*self.game.pick_keys(view, move.numbers), *[CONFIRM] * pick.needs_confirming)
        if (wager := self.staging.wager(view)) is not None:
            return (
                *(zone for zone, amount in zip(wager.zones, move.numbers, strict=True) for _ in range(amount)),
                CONFIRM,
            )
        return (MOVE + self.game.offered_as(view, move).word.value,)


def _opened(view: BettingTable[R], others: tuple[BettingTable[R], ...]) -> BettingTable[R]:
    """With every card that anybody sees, for a replay with open cards."""
    if not others:
        return view
    hands = (
        tuple(next((each for each in seen if each.card is not None), seen[0]) for seen in zip(*place, strict=True))
        for place in zip(*(other.hands for other in others), strict=True)
    )
    return view._replace(hands=tuple(hands))
