"""Go-Stop on the flower table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.games.gostop.coach.reading import GoStopReading
from cardtable.games.gostop.rules.events import (
    Answered,
    CupChosen,
    DoubleCapture,
    Drew,
    Feat,
    FieldJoker,
    FlipSpent,
    Mission,
    Part,
    Pushed,
    Seated,
    Stole,
    Stuck,
)
from cardtable.games.gostop.rules.game import GAME
from cardtable.games.gostop.rules.missions import mission_cards, mission_factor, mission_of
from cardtable.games.gostop.rules.moves import GoStopPhase
from cardtable.games.gostop.rules.scoring import goals, is_seven, junk_value
from cardtable.games.gostop.rules.seating import FIELD
from cardtable.games.gostop.rules.stacks import stack_on
from cardtable.games.gostop.rules.tally import doubling_bomb, round_factors, tally, was_pushed
from cardtable.games.gostop.rules.terms import EXTRAS, FEATS, GO, MISSION, MISSIONS, PENALTIES
from cardtable.games.gostop.rules.turn import HANDED_OVER, SEVEN
from cardtable.games.gostop.table import questions, results, standing
from cardtable.kits.fishing.coach.captures import haul_of
from cardtable.kits.fishing.rules.events import Called, Paid, RoundEnded, Shown
from cardtable.kits.fishing.rules.moves import Move, Play
from cardtable.kits.fishing.rules.state import Event, FishingResult, Phase, Table
from cardtable.kits.fishing.table.moments import moment_of
from cardtable.kits.fishing.table.presenter import FlowerPresenter
from cardtable.kits.fishing.table.rows import announcement, by, dotted, keys, pictures, points, stacked, times
from cardtable.kits.fishing.table.scene import seat_key
from cardtable.kits.fishing.table.staging import CardValue, HeapNote, LiveScore, Poster, Staging
from cardtable.kits.flowers.cards import CUP, KINDS, Card, Cards, Kind, Suit, is_joker
from cardtable.kits.flowers.combos import Combo, Goal, Term, total
from cardtable.kits.flowers.words import title
from cardtable.present.dilemma import Answer
from cardtable.present.layout import Tone
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.present.presenter import Prompt, Standpoint
from cardtable.present.sheet import Row, Section, Sheet

_PARTS = {
    Part.JOINS: Message("Plays", note="takes part in the round"),
    Part.MUST_PLAY: Message("Must play"),
    Part.SITS_OUT: Message("Sits out"),
    Part.FORCED_OUT: Message("Forced out"),
}


class GoStopStaging(Staging):
    game = GAME
    deck = "hwatu"
    great = 4
    feats = {
        "ppeok": (Rank.NOTABLE, Motif.SPLAT),
        "jjok": (Rank.NOTABLE, Motif.KISS),
        "ttadak": (Rank.NOTABLE, Motif.CLAPS),
        "sweep": (Rank.NOTABLE, Motif.SWEEP),
        "shake": (Rank.NOTABLE, Motif.RATTLE),
        "bomb": (Rank.NOTABLE, Motif.BLAST),
        "two-card-bomb": (Rank.NOTABLE, Motif.BLAST),
        "push": (Rank.NOTABLE, Motif.CHARGE),
        "double-captures": (Rank.SMALL, Motif.GLEAM),
        "ppeok-taken": (Rank.NOTABLE, Motif.SNATCH),
        "own-ppeok": (Rank.NOTABLE, Motif.SNATCH),
        "dealt-stack": (Rank.SMALL, Motif.SNATCH),
        "president": (Rank.GREAT, Motif.CROWN),
    }
    panel_title = Message("Sets", note="scoring combinations")
    all_play = False

    def kind(self, table: Table, card: Card) -> Kind:
        if card != CUP:
            return KINDS[card]
        owner = next((seat for seat, pile in enumerate(table.piles) if CUP in pile), None)
        as_junk = table.options["cup"] == "junk" if owner is None else standing.cup_is_junk(table, owner)
        return Kind.JUNK if as_junk else Kind.ANIMAL

    def bundles(self, table: Table, kind: Kind, cards: Sequence[Card]) -> tuple[tuple[Card, ...], ...]:
        return standing.in_fives(cards, table.options) if kind is Kind.JUNK else ()

    def value(self, table: Table, card: Card) -> CardValue | None:
        value = self._worth(table, card)
        if card not in mission_cards(table):
            return value
        words = Message("Mission card: it doubles its owner's score if they win")
        return CardValue(value.badge, dotted(value.words, words), True) if value else CardValue(None, words, True)

    def _worth(self, table: Table, card: Card) -> CardValue | None:
        if is_seven(card, table.options):
            return CardValue(Verbatim(SEVEN, "{x:+}"), points(SEVEN))
        worth = junk_value(card, table.options)
        if worth == 1 or self.kind(table, card) is not Kind.JUNK:
            return None
        # A joker's picture already says that it is two junk.
        badge = None if is_joker(card) and worth == 2 else Verbatim(worth, "×{x}")
        return CardValue(badge, Plural("Counts as {n} junk", "Counts as {n} junk", worth))

    def goes_to_field(self, card: Card) -> bool:
        return not is_joker(card)

    def heap_note(self, table: Table, suit: Suit) -> HeapNote | None:
        if (stack := stack_on(table, suit)) is None:
            return None
        maker = Player(stack.maker)
        return HeapNote(
            Verbatim(maker),
            Message("{player} left this stack", note="a stack on the field", player=maker),
            stack.jokers,
        )

    def face_down(self, table: Table) -> int:
        """The field is turned up once the three players of the round are known."""
        return FIELD if table.history and len(table.playing) > 3 else 0

    def out_of_reach(self, table: Table, seat: int) -> Cards:
        # An opponent's junk can still be stolen.
        return super().out_of_reach(table, seat).difference(HANDED_OVER) | table.gone

    def status(self, table: Table, seat: int) -> tuple[Message, ...]:
        if seat not in table.playing:
            return (_PARTS[Part.SITS_OUT],)
        if len(table.playing) > 3:
            return tuple(_PARTS[said.part] for said in table.past(Answered) if said.seat == seat)
        return tuple(standing.in_words(table, seat))

    def absence(self, table: Table, seat: int) -> Message | None:
        """Whoever has chosen to sit out need not wait for the others to answer."""
        if Answered(seat, Part.SITS_OUT) in table.past(Answered):
            return Message("You sit out this round.")
        return super().absence(table, seat)

    def point_short(self, table: Table, seat: int) -> bool:
        return total(standing.sets(table, seat)) + 1 == standing.target(table, seat)

    def live_score(self, table: Table, seat: int) -> LiveScore | None:
        return standing.live_score(table, seat) if seat in table.playing and len(table.playing) <= 3 else None

    def goals(self, table: Table, seat: int) -> Sequence[Goal]:
        return goals(table.options, standing.cup_is_junk(table, seat))

    def made(self, table: Table, seat: int) -> Sequence[Combo]:
        return standing.sets(table, seat)

    def poster(self, table: Table) -> Poster | None:
        if (mission := mission_of(table)) is None:
            return None
        term = _term_of(mission)
        meaning = term.meaning or term.name
        if mission.cards:
            return Poster(MISSION, meaning, Message("×2 each", note="under three cards; very short"), mission.cards)
        return Poster(MISSION, meaning, Verbatim("×2 ×3 ×4…"), words=term.name)

    def notices(self, table: Table) -> tuple[Message, ...]:
        if carried := round_factors(table):
            return tuple(standing.factor_names([each]) for each in carried.items())
        matgo = Verbatim(Message("Matgo", note="Go-Stop for two"), "{x} {native}", native="맞고")
        return (matgo,) if table.players == 2 else ()

    def preamble(self, table: Table, seat: int, deck: str) -> tuple[Section, ...]:
        counts = (row for each in table.playing if (row := _counts(table, each)))
        rows = (*_reminders(table, seat, deck), *counts)
        return (Section(None, rows),) if rows else ()

    def answers(self, table: Table, deck: str, aided: bool) -> tuple[Answer, Answer] | None:
        match table.phase:
            case Phase.CALL:
                return questions.stop(table, deck), questions.go(self, table, deck, aided)
            case GoStopPhase.PUSH:
                return questions.stop(table, deck), questions.push(table)
        return None

    def moment(self, table: Table, event: Event, deck: str) -> Moment | None:
        match event:
            case Called(seat):
                goes = tally(table, seat).goes
                term = Term(standing.go_name(goes), questions.go_in_korean(goes))
                moment = moment_of(
                    table, seat, "go", term, Rank.GREAT if goes >= 3 else Rank.NOTABLE, Motif.CHARGE, (), deck
                )
                value = times(standing.multiplier(table, seat)) if goes >= 3 else Verbatim(goes, "{x:+}")
                emblem = "signal" if moment.rank is Rank.NOTABLE else ""
                return replace(moment, level=goes, weight=goes, value=value, at=(seat_key(seat),), emblem=emblem)
            case Stuck(seat, cards):
                moment = self.feat(table, seat, "ppeok", cards, deck)
                return replace(moment, favours=(), hurts=(seat,))
            case Feat(seat, key, cards):
                doubles = key == "bomb" or (key == "two-card-bomb" and doubling_bomb(table.options) == 2)
                return replace(self.feat(table, seat, key, cards, deck), value=times(2) if doubles else None)
            case DoubleCapture(seat):
                moment = self.feat(table, seat, "double-captures", (), deck)
                return replace(moment, value=times(mission_factor(table, seat)), detail=None, at=(seat_key(seat),))
            case Pushed(seat, _, factor):
                return replace(self.feat(table, seat, "push", (), deck), value=times(factor), hurts=())
            case Shown(seat, cards, "shake"):
                return replace(self.feat(table, seat, "shake", cards, deck), value=times(2))
            case RoundEnded(result) if result.winner is None:
                return Moment(
                    "nagari", Rank.NOTABLE, FEATS["nagari"].name, Motif.ASHES, FEATS["nagari"].script, value=times(2)
                )
        return super().moment(table, event, deck)

    def question(self, table: Table, deck: str) -> Prompt | None:
        match table.phase:
            case Phase.CALL:
                return questions.go_or_stop(table)
            case GoStopPhase.PUSH:
                return Prompt(Message("You have won the round. Collect your points, or push to double the next round?"))
            case Phase.JOIN:
                return questions.join()
            case GoStopPhase.DECLARE:
                return questions.president(table)
            case GoStopPhase.COUNT:
                return questions.cup(table, deck)
        return None

    def round_sheet(self, table: Table, deck: str) -> Sheet:
        return results.round_sheet(table, deck)

    def unpaid_win(self, result: FishingResult, winner: int) -> Row | None:
        return Row(results.pushes_the_win(winner), tone=Tone.MUTED) if was_pushed(result) else None

    def line(self, event: Event, deck: str) -> Row | None:
        match event:
            case Called(seat):
                return announcement(seat, GO, (), deck)
            case Shown(seat, cards, key):
                return announcement(seat, FEATS[key], cards, deck)
            case Mission():
                return replace(_mission_row(event, deck), tone=Tone.ACCENT, bold=True)
            case DoubleCapture(seat):
                return Row(Message("{player} makes a double capture.", player=Player(seat)))
            case Pushed():
                return replace(results.push_row(event), tone=Tone.ACCENT)
            case Stuck(seat, cards, jokers):
                return announcement(seat, FEATS["ppeok"], cards + jokers, deck)
            case Feat(seat, key, cards, steals):
                row = announcement(seat, FEATS[key], cards, deck)
                loot = Plural(
                    "Steals {n} junk card from each opponent.", "Steals {n} junk cards from each opponent.", steals
                )
                return replace(row, detail=stacked(row.detail, loot)) if steals and row.detail else row
            case Stole(seat, victim, card):
                text = Message("{player} steals junk. {victim} loses:", player=Player(seat), victim=Player(victim))
                return Row(text, pictures=pictures((card,), deck))
            case Paid(key=key) if key:
                # A sale was announced when its cards were shown.
                return replace(results.payment_row(event, deck), tone=Tone.ACCENT, bold=key != "sale")
            case Answered(seat, part):
                return Row(Verbatim(Player(seat), "{x}: {part}", part=_PARTS[part]))
            case Seated(playing):
                return Row(Message("{players} play this round.", players=tuple(map(Player, playing))))
            case FieldJoker(seat, _, card):
                text = Message(
                    "{player} gets the field's joker. {card} replaces it.", player=Player(seat), card=title(card)
                )
                return Row(text)
            case Drew(seat):
                return Row(Message("{player} draws a card.", player=Player(seat)))
            case FlipSpent(seat):
                return Row(Message("{player} plays no card, and only flips.", player=Player(seat)))
            case CupChosen(seat, True):
                return Row(Message("{player} counts the Sake Cup as two junk.", player=Player(seat)))
            case CupChosen(seat):
                return Row(Message("{player} counts the Sake Cup as an animal.", player=Player(seat)))
            case RoundEnded():
                return Row(FEATS["nagari"].full, detail=FEATS["nagari"].meaning)
        return None


def _term_of(mission: Mission) -> Term:
    return MISSIONS["mission-cards" if mission.cards else "double-captures"]


def _mission_row(mission: Mission, deck: str) -> Row:
    term = _term_of(mission)
    name = Verbatim(MISSION, "{x}: {what}", what=term.full) if term.native else term.name
    return Row(name, detail=term.meaning, pictures=pictures(mission.cards, deck), lights=keys(mission.cards))


def _reminders(table: Table, seat: int, deck: str) -> Iterator[Row]:
    """The meaning of the terms that are on the table."""
    if mission := mission_of(table):
        yield replace(_mission_row(mission, deck), pictures=(), tone=Tone.ACCENT)
    for key, factor in round_factors(table).items():
        yield Row(EXTRAS[key].full, times(factor), results.WHY_MULTIPLIED[key], tone=Tone.ACCENT)
    for key in standing.exposed(table, seat) if seat in table.playing else ():
        yield Row(PENALTIES[key].full, detail=PENALTIES[key].meaning, tone=Tone.BAD)
    if CUP in table.piles[seat] and table.options["cup"] != "junk" and tally(table, seat).cup_as_junk is None:
        text = Message("The Sake Cup counts as an animal or as two junk, whichever is better for you.")
        yield Row(text, pictures=pictures((CUP,), deck), tone=Tone.MUTED, inline=True)


def _counts(table: Table, seat: int) -> Row | None:
    """What there is no room to spell out beside the player's name."""
    made, facts = tally(table, seat), []
    if made.ppeoks:
        facts.append(Plural("{n} ppeok made", "{n} ppeok made", made.ppeoks, note="after a player's name"))
    if made.flips:
        facts.append(
            Plural("{n} flip-only turn left", "{n} flip-only turns left", made.flips, note="after a player's name")
        )
    return Row(by(seat, dotted(*facts)), tone=Tone.MUTED) if facts else None


class GoStopPresenter(FlowerPresenter):
    def skips_forced_move(self, view: Table, standpoint: Standpoint[Table]) -> bool:
        if view.phase is GoStopPhase.DECLARE:
            # Among several people, not being asked would show who has nothing to declare.
            return len(standpoint.people) == 1
        return super().skips_forced_move(view, standpoint)

    def route(self, view: Table, move: Move, standpoint: Standpoint[Table]) -> tuple[str, ...]:
        # The choice of two matches comes after the flip. Until then the card is aimed where the coach's reason has it.
        if isinstance(move, Play) and len(view.takes(move.card)) == 2:
            move = Play(move.card, min(haul_of(GoStopReading(GAME, view, view.turn), move) & view.field))
        return super().route(view, move, standpoint)

    def advice(self, view: Table, card: Card | None) -> Message:
        if card is not None and is_joker(card):
            return Message("Put the joker with your captures.")
        if card is None and any(map(is_joker, view.hand)) and not any(map(view.matches, view.hand)):
            return Message("Play your joker, or lay a card on the field.")
        return super().advice(view, card)


PRESENTER = GoStopPresenter(GoStopStaging())
