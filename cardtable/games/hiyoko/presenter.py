"""Hiyoko's Presenter. Choosing any card of a run lays the run up to it."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.core.message import Message, Player, Verbatim
from cardtable.core.options import Option
from cardtable.games.hiyoko.drawing import PILE, draw
from cardtable.games.hiyoko.game import GAME, LUCKY
from cardtable.games.hiyoko.ring import Span, after
from cardtable.games.hiyoko.state import Event, Happening, Move, Play, Table, Win, Word
from cardtable.kits.flowers.cards import BY_NAME, NAMES, Card
from cardtable.kits.flowers.words import DECKS, picture, title
from cardtable.kits.rounds.results import final_sheet
from cardtable.present.layout import Layout, Tone
from cardtable.present.moments import Moment, Motif, Motion, Rank
from cardtable.present.payments import scored
from cardtable.present.presenter import (
    Choice,
    Drop,
    Gesture,
    Lift,
    Point,
    Presenter,
    Prompt,
    Response,
    Standpoint,
    Step,
    Tap,
)
from cardtable.present.sheet import Row, Section, Sheet

Run = tuple[Card, ...]
_WINS = {
    Win.OUT: Message("Out!", note="the last card is laid"),
    Win.ALL_OUT: Message("All out at once"),
    **{win: hand.name for win, hand in LUCKY.items()},
}


def _asking(view: Table, standpoint: Standpoint[Table]) -> bool:
    return not view.over and view.seat == view.turn == standpoint.awaited and view.seat in standpoint.people


def _run_to(view: Table, card: Card | None) -> Run:
    """The card alone if it may be laid, or else the run to it that spends the fewest wild cards."""
    if card is not None and Play(card) in GAME.moves(view):
        return (card,)
    runs = (run for run in view.runs() if run[-1] == card)
    return min(runs, key=lambda run: (sum(each in view.ring.wild for each in run), -len(run)), default=())


def _advice(view: Table) -> Message:
    cards, wanted = {move.card for move in GAME.moves(view) if isinstance(move, Play)}, after(view.top)
    if not cards:
        return Message("No card in your hand can be laid.")
    if Word.STOP in GAME.moves(view):
        return Message("Lay another marked card, or end the turn.")
    plain = len(wanted) == 1 and cards == set(view.ring.followers(view.hand, view.top))
    if all(run[-1] in cards for run in view.runs()):
        return Message("Lay a card of month {month}.", month=min(wanted)) if plain else Message("Lay a marked card.")
    if plain:
        return Message("Lay a card of month {month}. To lay several in order, choose the last one.", month=min(wanted))
    return Message("Lay a marked card. To lay several in order, choose the last one.")


def _counts_as(span: Span) -> Message:
    if len(span) == 1:
        return Message("Counts as month {month}", month=min(span))
    if len(span) == 12:
        return Message("Counts as any month")
    return Message("Counts as any month from {first} to {last}", first=min(span), last=max(span))


def shifters(view: Table, deck: str) -> tuple[Section, ...]:
    def rows(spans: dict[Card, frozenset[int]]) -> tuple[Row, ...]:
        return tuple(
            Row(
                _counts_as(span),
                pictures=tuple(picture(card, deck) for card in sorted(spans) if spans[card] == span),
                inline=True,
            )
            for span in dict.fromkeys(spans.values())
        )

    ring = view.ring
    flipped = Row(Message("These cards change their month when they are flipped from the stock."), tone=Tone.MUTED)
    return (
        Section(Message("Wild cards"), rows(ring.wild)),
        *([Section(Message("Only when flipped"), (flipped, *rows(ring.shifted)))] if ring.shifted else []),
    )


def _round_won(table: Table) -> Row:
    gains = table.results[-1].gains
    winner = gains.index(max(gains))
    return scored(winner, Message("{player} wins the round", player=Player(winner)), gains[winner])


class HiyokoPresenter(Presenter[Table, Move, Event, Run]):
    blank = ()
    preferences = (Option("deck", Message("Deck"), Message("Only the pictures change."), "hanafuda", DECKS),)

    def layout(self, view: Table, draft: Run, standpoint: Standpoint[Table]) -> Layout:
        opened = (
            view._replace(hands=tuple(each.hand for each in standpoint.open_views)) if standpoint.open_views else view
        )
        return draw(opened, standpoint, draft, _asking(view, standpoint))

    def gesture(self, view: Table, draft: Run, gesture: Gesture, standpoint: Standpoint[Table]) -> Response[Run, Move]:
        seat = view.turn
        if not _asking(view, standpoint):
            return Response(())
        match gesture:
            case Point(key) | Lift(key) if key != PILE:
                card = BY_NAME.get(key or "")
                return Response(_run_to(view, card) if card in view.hand else ())
            case Tap(key) if key in (Word.PASS.value, Word.STOP.value):
                return Response((), ((seat, Word(key)),))
            case Tap(key) | Drop(key) if key in BY_NAME:
                return Response(
                    (), tuple((seat, Play(card)) for card in _run_to(view, BY_NAME[key]) or (BY_NAME[key],))
                )
        return Response(draft if isinstance(gesture, Point) else ())

    def route(self, view: Table, move: Move, standpoint: Standpoint[Table]) -> tuple[str, ...]:
        return (move.value if isinstance(move, Word) else NAMES[move.card],)

    def automatic(self, view: Table, standpoint: Standpoint[Table]) -> tuple[Move, Message] | None:
        moves = GAME.moves(view)
        return (moves[0], Message("There was nothing to decide.")) if moves in ([Word.PASS], [Word.STOP]) else None

    def prompt(self, view: Table, draft: Run, standpoint: Standpoint[Table]) -> Prompt:
        if view.over:
            return Prompt(Message("The match is over."))
        if not _asking(view, standpoint):
            return Prompt(Message("{player} is to move.", player=Player(view.turn)))
        choices = tuple(
            Choice(move.value, GAME.describe_move(view, move)) for move in GAME.moves(view) if isinstance(move, Word)
        )
        return Prompt(_advice(view), choices)

    def deals_on(self, events: Sequence[Event]) -> bool:
        return any(event.kind is Happening.DEALT for event in events)

    def steps(
        self, before: Table | None, events: Sequence[Event], after: Table, standpoint: Standpoint[Table]
    ) -> Sequence[Step]:
        found = []
        for event in events:
            layout, row = draw(event.table, standpoint), self.describe(event, standpoint)
            match event.kind:
                case Happening.DEALT:
                    found += [
                        Step(draw(Table(after.rules, event.table.results, over=True), standpoint)),
                        Step(layout, 1, "deal"),
                    ]
                case Happening.LAY:
                    found.append(Step(layout, 0.2, "place", motion=Motion.SLAP))
                case Happening.FLIP:
                    found.append(Step(layout, 1.5, "flip", motion=Motion.HANG))
                case Word.PASS if row:
                    found.append(
                        Step(
                            layout,
                            1.5,
                            moment=Moment("pass", Rank.SMALL, row.text, Motif.ASHES, at=(f"name:{event.seat}",)),
                        )
                    )
                case Win():
                    found.append(Step(layout, moment=self._win(event, event.kind, standpoint)))
        return found

    def moments(
        self, before: Table | None, events: Sequence[Event], after: Table, standpoint: Standpoint[Table]
    ) -> Sequence[Moment]:
        return [self._win(event, event.kind, standpoint) for event in events if isinstance(event.kind, Win)]

    def _win(self, event: Event, how: Win, standpoint: Standpoint[Table]) -> Moment:
        table, seat, deck = event.table, event.seat, str(standpoint.preferences["deck"])
        cards = tuple(picture(card, deck) for card in event.cards or table.pile[-table.laid :])
        rank, value = Rank.GREAT if len(cards) >= 5 else Rank.NOTABLE, Verbatim(max(table.results[-1].gains), "{x:+}")
        return Moment(
            how.value,
            rank,
            _WINS[how],
            Motif.PETALS,
            "上がり",
            seat,
            (seat,),
            (1 - seat,),
            cards,
            (PILE,),
            value,
            weight=len(cards),
            round=table.round,
        )

    def describe(self, event: Event, standpoint: Standpoint[Table]) -> Row | None:
        player = Player(event.seat)
        match event.kind:
            case Happening.DEALT:
                return Row(
                    Message("Round {number}: {player} deals.", number=event.table.round + 1, player=player),
                    tone=Tone.ACCENT,
                )
            case Happening.LAY:
                return Row(Message("{player} plays the {cards}.", player=player, cards=(title(event.cards[0]),)))
            case Happening.FLIP:
                return Row(Message("{player} flips the {card}.", player=player, card=title(event.cards[0])))
            case Word.PASS:
                return Row(Message("{player} passes.", player=player), tone=Tone.MUTED)
            case Word.STOP:
                return None
        return replace(_round_won(event.table), detail=_WINS[event.kind], tone=Tone.GOOD)

    def panel(self, view: Table, standpoint: Standpoint[Table]) -> Sheet:
        other = 1 - standpoint.anchor
        known = Message(
            "{player} has none of these months: {months}.",
            player=Player(other),
            months=tuple(sorted(view.lacks[other])),
        )
        passed = (Section(Message("What a pass tells you"), (Row(known),)),) if view.lacks[other] else ()
        return Sheet(Message("Months"), (*passed, *shifters(view, str(standpoint.preferences["deck"]))))

    def result(self, view: Table, standpoint: Standpoint[Table]) -> Sheet:
        return final_sheet(view.scores, [_round_won(view)])


PRESENTER = HiyokoPresenter()
