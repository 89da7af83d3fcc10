"""The coach of every fishing game. A game that has moves or rules of its own adds their facts in a subclass."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from cardtable.ai.explaining import said, weightiest
from cardtable.core.coach import OpenMove, Sight
from cardtable.core.facts import Claim, Comparison, Fact, Remark, Theme
from cardtable.core.message import Message
from cardtable.kits.fishing.coach import comparing, watching
from cardtable.kits.fishing.coach.calls import (
    Banks,
    CallingReading,
    CallRisks,
    CaptureRisk,
    GivesUp,
    Margin,
    call_facts,
    stop_facts,
)
from cardtable.kits.fishing.coach.captures import LEAST, Brings, capture_facts, gains, haul_of
from cardtable.kits.fishing.coach.choices import Suits, choice_of, counted_further, preference, with_choice
from cardtable.kits.fishing.coach.counting import CountingReading, proviso_facts
from cardtable.kits.fishing.coach.deals import deal_facts, won_as_dealt
from cardtable.kits.fishing.coach.discards import discard_facts
from cardtable.kits.fishing.coach.guarding import with_threat
from cardtable.kits.fishing.coach.luck import FlipScores, FlipTakes, around_flip, flip_facts
from cardtable.kits.fishing.coach.naming import OfCard, OfPair
from cardtable.kits.fishing.coach.pairs import Weighed
from cardtable.kits.fishing.coach.postponing import PutsOff, put_off
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Completes, Gathers, Nears, Reaches, completion, progress
from cardtable.kits.fishing.coach.stakes import with_stakes
from cardtable.kits.fishing.coach.threats import (
    OneFromWinning,
    warning,
    winning_cards,
)
from cardtable.kits.fishing.coach.timing import is_idle, with_timing
from cardtable.kits.fishing.coach.values import FishingValues
from cardtable.kits.fishing.rules.counting import CountingGame
from cardtable.kits.fishing.rules.moves import Call, Move, Play, Take
from cardtable.kits.fishing.rules.state import Event, Phase, State, Table
from cardtable.kits.flowers.cards import BY_NAME, Card, Cards, is_joker
from cardtable.kits.rounds.seats import put

_SPARE_TURN = 0.3
"""The weight of a turn that uses no card."""
_FLIPS = 3
_ASIDES = (
    watching.NoChoice,
    watching.PassesOver,
    watching.FindsNothing,
    watching.OutOfReach,
    watching.LeavesPrize,
    watching.Totals,
)


@dataclass(frozen=True, slots=True)
class OnlyFlips(Fact):
    empty: bool
    """The hand is."""

    def words(self, reader: int | None) -> Message:
        if self.empty:
            return Message("With no card left in the hand, the turn is just a flip.")
        return Message("Only flipping keeps every card in hand, and lays nothing down for the others.")


class FlowerCoach(FishingValues):
    _last: Reading | None = None

    @abstractmethod
    def read(self, view: Table, seat: int) -> Reading: ...

    def moves_with(self, view: Table, key: str) -> Sequence[Move]:
        return [
            move for move in self.game.moves(view) if isinstance(move, Play | Take) and move.card == BY_NAME.get(key)
        ]

    # The mover's own view

    def facts(self, view: Table, move: Move) -> Sequence[Fact]:
        reading = self._own_reading(view)
        found = list(self.move_facts(reading, move))
        if view.phase not in (Phase.PLAY, Phase.TAKE) or any(isinstance(fact, Banks) for fact in found):
            return found
        won = self.captured(reading, move)
        if won and reading.wins(reading.side, reading.pile | won):
            return found
        laid = move.card if isinstance(move, Play) and not won else None
        found = with_threat(reading, won, laid, found)
        if completion(reading, won):
            return found
        hauls = {other: haul_of(reading, other) for other in self.game.moves(view)}
        return [*found, *put_off(reading, move, won, hauls, vital=sum(fact.vital for fact in found) < 2)]

    def _own_reading(self, view: Table) -> Reading:
        """Several moves of one position are asked about in a row."""
        reading = self._last
        if reading is None or reading.view != view:
            reading = self._last = self.read(view, view.turn)
        return reading

    def _options(self, view: Table, *moves: Move) -> list[Weighed]:
        """Empty unless each move plays a card of a month, or picks what one captures."""
        reading, found = self._own_reading(view), []
        for move in moves:
            if not isinstance(move, Play | Take) or is_joker(card := _capturing(view, move)):
                return []
            won = frozenset(each for each in haul_of(reading, move) if not is_joker(each))
            found.append(Weighed(move, card, won, self.facts(view, move)))
        return found

    def comparison(self, view: Table, better: Move, worse: Move) -> Comparison | None:
        options = self._options(view, better, worse)
        return comparing.comparison(self._own_reading(view), *options) if options else None

    def temptations(self, view: Table) -> Sequence[Move]:
        """After the greediest move come the other captures."""
        reading = self._own_reading(view)
        hauls = {move: haul for move in self.game.moves(view) if (haul := haul_of(reading, move))}
        return [self.tempting(view), *sorted(hauls, key=lambda move: -sum(map(reading.worth, hauls[move])))]

    def is_plainer(self, view: Table, move: Move, other: Move) -> bool:
        """A set is not put off for nothing."""
        put_off = any(isinstance(fact, PutsOff) and fact.instead == move for fact in self.facts(view, other))
        return put_off or (self._clinches(view, move) and not self._clinches(view, other))

    def blameless(self, view: Table, move: Move) -> bool:
        if view.phase in (Phase.PLAY, Phase.TAKE) and isinstance(move, Play | Take):
            return self._clinches(view, move)
        return any(fact.conclusive for fact in self.facts(view, move))

    def _clinches(self, view: Table, move: Move) -> bool:
        """Whether a capture lets its maker stop and win the match, on each of a few flips."""
        reading, game, seat = self._own_reading(view), self.game, view.turn
        if not ((won := self.captured(reading, move)) and reading.wins(reading.side, reading.pile | won)):
            return False
        for seed in range(_FLIPS):
            state = game.play(game.sample(view, Random(seed)), seat, move)[0]
            while state.table.phase in (Phase.TAKE, Phase.CALL) and (moves := game.moves(game.view(state, seat))):
                state = game.play(state, seat, Call.STOP if Call.STOP in moves else moves[0])[0]
            if not (state.table.over and game.winners(state.table) == (seat,)):
                return False
        return True

    def captured(self, reading: Reading, move: Move) -> Cards:
        """What a move takes before the flip."""
        return haul_of(reading, move)

    def move_facts(self, reading: Reading, move: Move) -> Iterator[Fact]:
        view, won = reading.view, self.captured(reading, move)
        if isinstance(move, Play | Take) and won:
            card = _capturing(view, move)
            facts = capture_facts(reading, card, won, self.brings_most(reading, won))
            if isinstance(move, Play) and card != view.capture.wild:
                facts = iter(with_timing(reading, card, won, self._other_hauls(reading, won), facts))
            pair = choice_of(reading, move)
            reason = self.preference(reading, *pair) if pair else None
            reason = counted_further(reading, card, reason) if isinstance(reason, Suits) else reason
            yield from with_choice(reading, facts, reason)
        elif isinstance(move, Play):
            yield from discard_facts(reading, move.card)
        elif move is Call.FLIP:
            yield OnlyFlips(not view.hand, weight=_SPARE_TURN)

    def preference(self, reading: Reading, card: Card, other: Card) -> OfCard | OfPair | None:
        """What speaks for taking this one of two field cards."""
        return preference(reading, card, other)

    def brings_most(self, reading: Reading, won: Cards) -> bool:
        """Whether there are other captures, and each brings fewer card points than this one."""
        if not (points := sum(map(reading.card_points, won))):
            return False
        others = self._other_hauls(reading, won)
        return bool(others) and all(sum(map(reading.card_points, other)) < points for other in others)

    def _other_hauls(self, reading: Reading, won: Cards) -> set[Cards]:
        return {self.captured(reading, move) for move in self.game.moves(reading.view)} - {won, frozenset()}

    def closeness(self, view: Table, better: Move, worse: Move) -> Message | None:
        if options := self._options(view, better, worse):
            return comparing.closeness(self._own_reading(view), *options)
        return super().closeness(view, better, worse)

    # A reader's view

    def why(self, sight: Sight[Table, Move], reader: int | None) -> Remark | None:
        """In the order of events: the played card, the flip, and what the mover then threatens."""
        claims = [Claim(fact, sight.move) for fact in self.seen(sight)]
        chosen = weightiest(claim for claim in claims if not isinstance(claim.fact, _ASIDES))
        # These weigh nothing, and are told wherever there is room.
        spare = [claim for kind in _ASIDES for claim in claims if type(claim.fact) is kind]
        places: dict[type, int] = {
            watching.NoChoice: -1,
            watching.PassesOver: -1,
            watching.FindsNothing: -1,
            watching.Forestalls: 1,
            FlipScores: 2,
            watching.HoldBack: 3,
            OneFromWinning: 3,
        }
        told = sorted([*chosen, *spare][:2], key=lambda claim: places.get(type(claim.fact), 0))
        return said(told, reader) if told else None

    def seen(self, sight: Sight[Table, Move]) -> Sequence[Fact]:
        before, after, seat = sight.before, sight.after, sight.seat
        shown = frozenset((sight.move.card,)) if isinstance(sight.move, Play) else frozenset()
        reading = self.read(before._replace(hands=put(before.hands, seat, before.hands[seat] | shown)), seat)
        found = list(self.move_seen(reading, sight))
        if isinstance(move := sight.move, Play) and before.held[seat] == 1 and _is_forced(reading, move):
            found.append(watching.NoChoice(move.card, weight=0))
        if after.round != before.round or after.over or before.phase not in (Phase.PLAY, Phase.TAKE):
            return found
        # The flip was no part of the choice, so it has no weight. But what it scored must be told.
        if flip := around_flip(before, after.history[len(before.history) :]):
            flipped = self.flipped(self.read(flip[0], seat), *flip[1:])
            found += [replace(fact, weight=0) for fact in flipped if _is_news(fact, found)]
        warnings = self._warnings(self.read(after, seat))
        warned = {fact.set for fact in warnings}
        # What the played card did is told even beside a warning of the same set, if there is nothing else.
        rest = [fact for fact in found if not (isinstance(fact, Nears) and fact.set in warned)]
        nears = [replace(fact, last=None, in_hand=False) for fact in found if isinstance(fact, Nears)]
        if rest or not nears:
            return [*rest, *warnings]
        if isinstance(threat := warnings[0], OneFromWinning) and threat.lying is None and threat.other is None:
            return [watching.Threatens(nears[0].cards, threat, weight=nears[0].weight, vital=True)]
        return [*nears, *warnings]

    def move_seen(self, reading: Reading, sight: Sight[Table, Move]) -> Iterator[Fact]:
        """`reading` is from the mover's side, by what the reader knows."""
        before, after, move, seat = sight.before, sight.after, sight.move, sight.seat
        going = after.round == before.round and not after.over
        won = self.captured(reading, move)
        if won and (not going or won <= after.pile(seat)):
            flipped = after.pile(seat) - reading.pile - won if going else frozenset()
            # How near the played card came is worth telling if the flip then scores, and is stale otherwise.
            if completion(reading, won | flipped):
                flipped = frozenset()
            missed = list(watching.capture_seen(reading, won, after))
            shares = {card: reading.share(card) for card in won}
            found = gains(reading, won, shares)
            # The reader can't see how likely the mover is to make a set, so any that is near may be the aim.
            if not any(fact.theme is Theme.COMPLETE for fact in found):
                found += filter(None, [progress(reading, shares, max(fact.weight for fact in found) / 4, eager=True)])
            for fact in dict.fromkeys(found):
                if isinstance(fact, Brings):
                    # Anybody can count the points. What a capture does to the sets is the better answer.
                    # But what the reader misses by it is no answer by itself.
                    fact = replace(fact, weight=max([fact.weight / 8, *(each.weight / 2 for each in missed)]))
                    played = move.card if isinstance(move, Play) and before.held[seat] > 1 else None
                    yield fact if played is None else watching.with_purpose(reading, played, won, fact)
                elif not (isinstance(fact, Nears | Gathers) and _overtaken(reading, fact, flipped)):
                    yield replace(fact, weight=0) if is_idle(fact) else fact
            yield from missed
            yield from watching.totals(reading, after) if going and reading.has_card_points else ()
            if (pair := choice_of(reading, move)) and isinstance(suits := preference(reading, *pair), Suits):
                assert isinstance(move, Play | Take)
                yield counted_further(reading, _capturing(before, move), suits)
        elif isinstance(move, Play) and not won and before.seat == seat:
            yield from (fact for fact in self.move_facts(reading, move) if fact.weight >= 0)
        elif isinstance(move, Play) and not won and going:
            yield from watching.discard_seen(reading, move.card, after)

    def _warnings(self, reading: Reading) -> list[OneFromWinning | watching.HoldBack]:
        """What the mover now threatens."""
        view = reading.view
        if view.turn == reading.seat or (view.seat is not None and view.side(view.seat) == reading.side):
            return []
        winning = [threat for threat in winning_cards(reading, reading.side) if not threat.cards <= view.hand]
        return [warning(view, winning)] if winning else list(watching.held_back(reading))

    # All cards open

    def turned_up(self, step: OpenMove[State, Move], seat: int) -> Sequence[Fact]:
        table = step.before.table
        flip = around_flip(table, self.game.play(step.before, step.seat, step.move)[1])
        if flip is None:
            return ()
        found = list(self.flipped(self.read(flip[0], step.seat), *flip[1:]))
        return _for_seat(table, step.seat, seat, with_stakes(self.read, flip[0], found))

    def flipped(self, reading: Reading, card: Card, events: Sequence[Event]) -> Iterator[Fact]:
        """The weights say how good the flip was for the flipper."""
        return flip_facts(reading, card, events)

    def dealt(self, state: State, seat: int) -> Sequence[Fact]:
        table = state.table
        hands = (
            fact
            for owner in (() if table.over else table.playing)
            for fact in _for_seat(table, owner, seat, self.hand_dealt(self.read(table, owner)))
        )
        return [*won_as_dealt(table, seat), *hands]

    def hand_dealt(self, reading: Reading) -> Iterator[Fact]:
        """The weights say how good the deal is for the hand's owner."""
        return deal_facts(reading)


def _is_forced(reading: Reading, last: Play) -> bool:
    """A last card still leaves a choice to a player who may end the round, flip instead, or pick what it takes."""
    view = reading.view
    alone = len(reading.game.moves(view._replace(seat=reading.seat))) == 1
    return alone and not is_joker(last.card) and len(view.takes(last.card)) < 2


def _capturing(view: Table, move: Play | Take) -> Card:
    return move.card if isinstance(move, Play) else view.pending[0]


def _for_seat(table: Table, owner: int, seat: int, facts: Iterable[Fact]) -> list[Fact]:
    """Facts that were weighed for their owner, as they weigh for the seat."""
    share = 1 if table.side(owner) == table.side(seat) else -1 / (table.sides - 1)
    return [replace(fact, weight=fact.weight * share) for fact in facts]


def _is_news(flip: Fact, played: Sequence[Fact]) -> bool:
    """A flip is told if it scores what the played card has not, or if that card did nothing to speak of."""
    if isinstance(flip, FlipScores):
        completed = {each.key for fact in played if isinstance(fact, Completes) for each in fact.sets}
        return flip.set.key not in completed | {fact.key for fact in played if isinstance(fact, Reaches)}
    return flip.vital or (isinstance(flip, FlipTakes) and flip.weight > 0 and all(map(is_idle, played)))


def _overtaken(reading: Reading, fact: Nears | Gathers, flipped: Cards) -> bool:
    """Whether the flip went on to change how far the set is."""
    key = fact.key if isinstance(fact, Gathers) else fact.set.key
    goals = reading.goals_with(reading.side, reading.pile)
    return any(goal.key == key and goal.cards & flipped for goal in goals)


class CountingCoach(FlowerCoach):
    """All that a game of a rulebook needs."""

    game: CountingGame

    def read(self, view: Table, seat: int) -> CountingReading:
        return CountingReading(self.game, view, seat)

    def move_facts(self, reading: Reading, move: Move) -> Iterator[Fact]:
        assert isinstance(reading, CountingReading)
        yield from super().move_facts(reading, move)
        yield from proviso_facts(reading, self.captured(reading, move))


class CallingCoach(FlowerCoach):
    """For a game in which a set lets its maker stop, or call and play on."""

    def read(self, view: Table, seat: int) -> CallingReading:
        return CallingReading(self.game, view, seat)

    def move_facts(self, reading: Reading, move: Move) -> Iterator[Fact]:
        assert isinstance(reading, CallingReading)
        if move is Call.STOP:
            yield from stop_facts(reading, move)
        elif reading.view.phase is Phase.CALL:
            yield from call_facts(reading, Call.STOP)
        else:
            yield from super().move_facts(reading, move)

    def move_seen(self, reading: Reading, sight: Sight[Table, Move]) -> Iterator[Fact]:
        return self.call_seen(reading, sight) if reading.view.phase is Phase.CALL else super().move_seen(reading, sight)

    def call_seen(self, reading: Reading, sight: Sight[Table, Move]) -> Iterator[Fact]:
        """The piles are open, so the reader can weigh a call as its maker did, but for the hand."""
        reader, facts = sight.before.seat, self.move_facts(reading, sight.move)
        for fact in facts:
            # What speaks against a stop does not answer why it was made.
            against = isinstance(fact, Margin) and fact.weight < 0
            if not (against or (isinstance(fact, CallRisks | CaptureRisk) and fact.rival == reader)):
                yield fact
            if isinstance(fact, Banks) and fact.hope is not None:
                yield GivesUp(fact.hope, weight=-LEAST)
