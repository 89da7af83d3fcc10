"""Go-Stop's coach: shakes, bombs, jokers, stolen junk, the baks, and what a go adds and risks."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardtable.core.coach import OpenMove, Sight
from cardtable.core.facts import Comparison, Fact
from cardtable.core.message import Message
from cardtable.games.gostop.bots.bots import BOTS
from cardtable.games.gostop.coach import facts, online
from cardtable.games.gostop.coach.reading import GoStopReading
from cardtable.games.gostop.rules.events import Feat, Stole, Stuck
from cardtable.games.gostop.rules.game import GAME
from cardtable.games.gostop.rules.moves import Bomb, GoStopPhase, Say, Shake
from cardtable.games.gostop.rules.scoring import BRIGHT_POINTS, is_seven, junk_in, junk_value, scored_sets
from cardtable.games.gostop.rules.settlement import changes, collected, each, settle, short_of_junk
from cardtable.games.gostop.rules.stacks import stack_on
from cardtable.games.gostop.rules.tally import doubling_bomb
from cardtable.games.gostop.rules.turn import SEVEN, handed_over, stack_feat
from cardtable.kits.fishing.coach.calls import stop_of
from cardtable.kits.fishing.coach.captures import LEAST, capture_facts
from cardtable.kits.fishing.coach.choices import Suits
from cardtable.kits.fishing.coach.coach import CallingCoach
from cardtable.kits.fishing.coach.joining import SitsOut, join_facts
from cardtable.kits.fishing.coach.luck import FlipOffers, FlipScores
from cardtable.kits.fishing.coach.naming import OfCard, OfPair
from cardtable.kits.fishing.coach.reading import Reading
from cardtable.kits.fishing.coach.sets import Gathers, completion
from cardtable.kits.fishing.coach.timing import CountsDouble, is_idle
from cardtable.kits.fishing.rules.events import Called
from cardtable.kits.fishing.rules.flow import whole_suit_in
from cardtable.kits.fishing.rules.moves import Call, Move, Play
from cardtable.kits.fishing.rules.state import Ending, Event, Phase, State, Table
from cardtable.kits.flowers.cards import BRIGHTS, CUP, Card, Cards, Suit, is_joker, of_suit, suit_of, whole_suit
from cardtable.kits.rounds.seats import put

_DOUBLED = 2.5
"""The weight of doubling a win that may never come."""
_JUNK = 0.25
"""The weight of one junk, gained or lost."""
_FREE_JUNK = 3
"""The weight of one junk that comes with the deal, beside the cards that the hand may yet capture."""


class GoStopCoach(CallingCoach):
    def read(self, view: Table, seat: int) -> GoStopReading:
        # While the played card waits for a choice, what the flipped one takes is as good as in the pile.
        if len(view.pending) == 2 and not is_joker(view.pending[1]) and (haul := view.haul(view.pending[1])):
            view = view._replace(
                piles=put(view.piles, seat, view.piles[seat].union(haul, view.pending[1:])),
                field=view.field.difference(haul),
                pending=view.pending[:1],
            )
        return GoStopReading(self.game, view, seat)

    def captured(self, reading: Reading, move: Move) -> Cards:
        """With the junk that it is sure to steal."""
        view = reading.view
        if isinstance(move, Bomb):
            return whole_suit(move.suit) | _stolen(reading, 1)
        if isinstance(move, Play) and is_joker(move.card):
            kept = frozenset(() if is_seven(move.card, view.options) else (move.card,))
            return kept | _stolen(reading, int(view.options["joker_steals"]))
        won = super().captured(reading, move)
        if isinstance(move, Play) and len(won) == 4:
            stack = stack_on(view, suit_of(move.card))
            return won.union(stack.jokers if stack else (), _stolen(reading, stack_feat(view, move.card).steals))
        return won

    def move_facts(self, reading: Reading, move: Move) -> Iterator[Fact]:
        assert isinstance(reading, GoStopReading)
        won = self.captured(reading, move)
        match move:
            case Shake(suit):
                three = frozenset(of_suit(reading.hand, suit)[-3:])
                yield facts.Shakes(three, weight=_DOUBLED + self._best_turn(reading))
                yield facts.ShowsHand(three, weight=-0.3)
            case Bomb(suit):
                bomb = _bomb(reading, suit)
                taken = list(capture_facts(reading, min(whole_suit(suit) & reading.hand), won, most=False))
                yield replace(bomb, weight=bomb.weight + sum(fact.weight for fact in taken if is_idle(fact)))
                yield from (fact for fact in taken if not is_idle(fact))
            case Play(card) if is_joker(card):
                yield _joker(reading, card, self._best_turn(reading))
                yield from filter(None, [completion(reading, won)])
            case Call.JOIN:
                yield from join_facts(reading)
            case Call.SIT_OUT:
                yield SitsOut(0, weight=LEAST)
            case Say.CUP_ANIMAL | Say.CUP_JUNK:
                yield _cup(reading, move is Say.CUP_JUNK)
            case Say.PRESIDENT:
                yield facts.Presides(frozenset(whole_suit_in(reading.hand)), stop_of(reading, move).points, weight=5)
            case Say.PUSH:
                yield from online.push_facts(reading)
            case Call.STOP if reading.view.phase is GoStopPhase.PUSH:
                yield online.CollectsWin(collected(reading.view, reading.seat), weight=_DOUBLED, vital=True)
            case Say.PLAY_ON:
                yield facts.KeepsMonth(frozenset(whole_suit_in(reading.hand)), weight=_DOUBLED)
            case _:
                yield from super().move_facts(reading, move)
                yield from _baks_of_call(reading, move)
                if isinstance(move, Play) and Shake(suit := suit_of(move.card)) in self.game.moves(reading.view):
                    three = frozenset(of_suit(reading.hand, suit))
                    yield from [facts.ForgoesShake(three, weight=-_DOUBLED)] if len(three) == 3 else ()
        if not (isinstance(move, Play) and is_joker(move.card)):
            yield from _spoils(reading, won)
            yield from online.mission_facts(reading, move, won)

    def facts(self, view: Table, move: Move) -> Sequence[Fact]:
        """Pi-bak may be escaped with the Cup as junk, and a count of junk without it would contradict that."""
        found = super().facts(view, move)
        if CUP in self.captured(self._own_reading(view), move):
            found = _with_cup(found)
        escape = next((fact for fact in found if isinstance(fact, facts.EscapesPiBak) and CUP in fact.cards), None)
        count = next((fact for fact in found if isinstance(fact, Gathers) and fact.key == "junk"), None)
        if escape is None or count is None:
            return found
        rest = (fact for fact in found if fact not in (escape, count))
        return [*rest, replace(escape, weight=escape.weight + count.weight)]

    def comparison(self, view: Table, better: Move, worse: Move) -> Comparison | None:
        draws = _is_free(better) and isinstance(better, Play) and view.options["hand_joker"] == "replace"
        if draws and isinstance(worse, Play) and not _is_free(worse):
            return facts.JokerFirst(worse.card, weight=LEAST)
        return super().comparison(view, better, worse)

    def closeness(self, view: Table, better: Move, worse: Move) -> Message | None:
        """After a move that costs no turn, the other can still be made."""
        return None if _is_free(better) else super().closeness(view, better, worse)

    def preference(self, reading: Reading, card: Card, other: Card) -> OfCard | OfPair | None:
        found, view = super().preference(reading, card, other), reading.view
        for_junk = isinstance(found, Suits) and found.set.key == "junk" and other != CUP
        if for_junk and view.phase is Phase.TAKE and card != CUP and junk_value(card, view.options) == 2:
            return CountsDouble(card, weight=LEAST)
        if for_junk and view.options["baks"] and short_of_junk(view, reading.seat):
            return facts.PrefersJunk(card, other, weight=LEAST)
        return found

    def _best_turn(self, reading: Reading) -> float:
        """A move that costs no turn still has the best of the others to come."""
        turns = (move for move in self.game.moves(reading.view) if not _is_free(move))
        return max([0.0, *(sum(fact.weight for fact in self.move_facts(reading, move)) for move in turns)])

    def move_seen(self, reading: Reading, sight: Sight[Table, Move]) -> Iterator[Fact]:
        move, before, after = sight.move, sight.before, sight.after
        ended = after.results[before.round :]
        match move:
            case Shake(suit):
                yield facts.Shakes(frozenset(of_suit(after.shown, suit)), weight=_DOUBLED)
            case Play(card) if is_joker(card):
                yield _joker(reading, card, 0)
            case Call.STOP if before.phase is GoStopPhase.PUSH:
                yield from self.move_facts(reading, move)
            case Call.SIT_OUT | Say.CUP_ANIMAL | Say.CUP_JUNK | Say.PUSH:
                yield from self.move_facts(reading, move)
            case Bomb(suit):
                yield replace(_bomb(reading, suit), vital=True)
                yield from filter(None, [completion(reading, self.captured(reading, move))])
            case _ if not (ended and ended[0].ending is Ending.SUDDEN):
                yield from super().move_seen(reading, sight)
                if not ended and (won := self.captured(reading, move)) <= after.piles[sight.seat]:
                    yield from online.taken_for_mission(reading, won)

    def flipped(self, reading: Reading, card: Card, events: Sequence[Event]) -> Iterator[Fact]:
        yield from super().flipped(reading, card, events)
        for stuck in (event for event in events if isinstance(event, Stuck)):
            weight = sum(map(reading.worth, stuck.cards)) + 2 * _JUNK
            fourth = whole_suit(suit_of(card)).difference(stuck.cards)
            holder = next((seat for seat, hand in enumerate(reading.view.hands) if fourth <= hand), None)
            weight = weight if holder == reading.seat else -weight
            yield facts.Ppeok(frozenset(stuck.cards), holder, weight=weight, vital=True)
        stolen = sum(isinstance(event, Stole) for event in events)
        # A sweep names no cards, and cannot happen unless the flip captures.
        feats = [each for each in events if isinstance(each, Feat) and each.steals and card in (each.cards or (card,))]
        if stolen and feats:
            feat, weight = reading.name(feats[0].key), 1 + 2 * _JUNK * stolen
            yield facts.FlipSteals(card, reading.seat, feat, weight=weight, vital=True)

    def turned_up(self, step: OpenMove[State, Move], seat: int) -> Sequence[Fact]:
        """A flip matters most when it brings a bomb, or the right to stop."""
        found, after = super().turned_up(step, seat), step.after.table
        for offer in (fact for fact in found if isinstance(fact, FlipOffers)):
            suit, moves = suit_of(offer.card), self.game.moves(self.game.view(step.after, offer.holder))
            if Bomb(suit) in moves and len(of_suit(after.hands[offer.holder], suit)) == 3:
                return [facts.FlipArms(offer.card, offer.holder, weight=_DOUBLED * (1 if offer.holder == seat else -1))]
        scoring = [fact for fact in found if isinstance(fact, FlipScores | facts.FlipSteals)]
        if not scoring or after.phase is not Phase.CALL or after.turn != step.seat:
            return found
        best = max(scoring, key=lambda fact: (isinstance(fact, facts.FlipSteals), abs(fact.weight)))
        points = self.read(after, step.seat).total(step.seat)
        return [best, facts.FlipLetsStop(step.seat, points, weight=best.weight * 0.9, vital=True)]

    def hand_dealt(self, reading: Reading) -> Iterator[Fact]:
        yield from super().hand_dealt(reading)
        options = reading.view.options
        jokers = frozenset(
            each for each in reading.hand | reading.pile if is_joker(each) and not is_seven(each, options)
        )
        if len(jokers) > 1:
            junk = sum(junk_value(each, options) for each in jokers)
            yield facts.DealtJokers(jokers, reading.seat, junk, weight=_FREE_JUNK * junk)


def _with_cup(found: Sequence[Fact]) -> Sequence[Fact]:
    """A count that leaves the Cup out is not what capturing it is good for."""
    count = next((fact for fact in found if isinstance(fact, Gathers) and (fact.early or CUP not in fact.cards)), None)
    if count is None or any(isinstance(fact, facts.EscapesPiBak) for fact in found):
        return found
    return [facts.WinsCup(CUP, weight=count.weight) if fact is count else fact for fact in found]


def _bomb(reading: Reading, suit: Suit) -> Fact:
    view = reading.view
    if 4 - len(of_suit(view.field, suit)) >= doubling_bomb(view.options):
        return facts.Bombs(whole_suit(suit), weight=_DOUBLED)
    return online.BombsPair(whole_suit(suit), weight=_DOUBLED / 2)


def _is_free(move: Move) -> bool:
    return isinstance(move, Shake) or (isinstance(move, Play) and is_joker(move.card))


def _stolen(reading: Reading, amount: int) -> Cards:
    piles = (reading.view.piles[victim] for victim in reading.opponents)
    return frozenset(card for pile in piles for card in handed_over(pile, amount))


def _joker(reading: Reading, card: Card, best_turn: float) -> Fact:
    view, seat = reading.view, reading.seat
    if is_seven(card, view.options):
        cashed = changes(view, seat, each(reading.opponents, SEVEN))[seat]
        return facts.CashesJoker(card, cashed, weight=cashed * reading.point + best_turn)
    junk, draws = junk_value(card, view.options), view.options["hand_joker"] == "replace"
    return facts.LaysJoker(card, junk, draws, weight=_JUNK * junk + (best_turn if draws else 0))


def _cup(reading: Reading, as_junk: bool) -> Fact:
    key = "junk" if as_junk else "animals"
    goal = next(goal for goal in scored_sets(reading.view.options, as_junk) if goal.key == key)
    amount = goal.amount(goal.cards & reading.pile)
    expected = amount + reading.turns_left(reading.seat) * (1.3 if as_junk else 0.35)
    weight = (2 if as_junk else 1) * min(1.0, expected / goal.size) ** 4
    return facts.CountsCup(CUP, key, amount, weight=weight)


def _spoils(reading: GoStopReading, won: Cards) -> Iterator[Fact]:
    """What a capture steals, and the baks that it escapes."""
    view, seat = reading.view, reading.seat
    if stolen := frozenset(card for rival in reading.rivals for card in won & view.piles[rival]):
        yield facts.Steals(stolen, suit_of(min(won & view.field)), weight=2 * _JUNK * len(stolen))
    if not (won and view.options["baks"]):
        return
    if won & BRIGHTS and not reading.pile & BRIGHTS:
        chance, rival = _likeliest(reading, BRIGHT_POINTS, without=won)
        if chance and len(view.piles[rival] & BRIGHTS) >= 2:
            yield facts.EscapesGwangBak(min(won & BRIGHTS), rival, weight=_DOUBLED * chance)
    after = view._replace(piles=put(view.piles, seat, reading.pile | won))
    if short_of_junk(view, seat) and not short_of_junk(after, seat):
        chance, rival = _likeliest(reading, ("junk",), without=won)
        if chance > 0.3:
            soon = 1 / (1 + reading.turns_left(seat))
            yield facts.EscapesPiBak(junk_in(won, True), rival, weight=2 * _DOUBLED * chance * soon)


def _likeliest(reading: GoStopReading, keys: Container[str], without: Cards) -> tuple[float, int]:
    """The best chance of a rival's to score one of these sets, though some cards are gone, and who has it."""
    found = [(0.0, reading.seat)]
    for rival in reading.rivals:
        found += [(1.0, rival) for combo in reading.combos(rival, reading.view.piles[rival]) if combo.key in keys]
        found += [
            (reading.chance(rival, aim), rival)
            for aim in reading.aims(rival)
            if aim.key in keys and aim.goal.amount(aim.wanted - without) >= aim.missing
        ]
    return max(found)


def _baks_of_call(reading: GoStopReading, move: Move) -> Iterator[Fact]:
    view, seat = reading.view, reading.seat
    worth = reading.total(seat) * reading.point
    if move is Say.GO:
        number, chance = reading.tallies[seat].goes + 1, reading.chance_to_win(seat)
        yield facts.GoPays(number, weight=chance * (worth if number >= 3 else reading.point + 0.15 * number * worth))
        first = next((call.seat for call in view.past(Called)), seat) == seat
        if view.options["baks"] and (first or len(reading.rivals) == 1):
            yield facts.GoBak(weight=-max(map(reading.chance_to_win, reading.rivals)) * worth / 4)
    elif move is Call.STOP:
        shares = (share for share in settle(view, seat).shares if share.points)
        baks = [(share.seat, note) for share in shares for note in share.notes if note in ("pi-bak", "gwang-bak")]
        for rival, bak in baks[:1]:
            yield facts.CatchesBak(rival, reading.name(bak), weight=worth * 0.1)


COACH = partial(GoStopCoach, GAME, BOTS)
