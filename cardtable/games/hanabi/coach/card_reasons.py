"""Finds the facts of a play or a discard, from the view of its mover or of anybody who watches."""

from collections.abc import Iterator

from cardtable.core.bot import LEVELS, Company
from cardtable.core.facts import Fact
from cardtable.games.hanabi.bots.agreements import agreements
from cardtable.games.hanabi.bots.conventions import ready
from cardtable.games.hanabi.bots.memory import recall
from cardtable.games.hanabi.bots.seating import network_plays
from cardtable.games.hanabi.coach import facts
from cardtable.games.hanabi.coach.facts import Card, card_in
from cardtable.games.hanabi.coach.odds import counted_chance, is_aimed, movers_chance, own_chance
from cardtable.games.hanabi.rules import knowledge, scoring
from cardtable.games.hanabi.rules.model import Clued, Discard, Play, Table, View


def chop_of(table: Table, seat: int) -> int | None:
    return next((card for card in table.hands[seat] if not table.marks[card].positive), None)


def _candidates(view: View, seat: int, card: int) -> int:
    """The faces that the holder can't rule out, as far as the reader can tell."""
    return knowledge.by_sight(view, seat).get(card) or knowledge.by_clues(view.table, card)


def _others_cards(view: View) -> list[Card]:
    return [card_in(view, card) for hand in view.table.hands for card in hand if view.faces[card]]


def of_play(view: View, company: Company, seat: int, play: Play, card: Card) -> Iterator[Fact]:
    table, candidates = view.table, _candidates(view, seat, play.card)
    fitting = knowledge.succeeding(table, play.stack)
    if not candidates & ~fitting:
        clues = knowledge.by_clues(table, play.card)
        known = None if card.face or clues.bit_count() > 1 else next(iter(table.rules.suit_set.faces_in(clues)))
        yield facts.Sure(card, not clues & ~fitting, known, weight=2.5)
        if view.seat == seat:
            yield facts.FreePoint(weight=0.1)
            if candidates.bit_count() == 1:
                yield from _unlocked(view, candidates)
        return
    own = view.seat == seat and candidates & fitting and is_aimed(view, company, play)
    chance = own_chance(view, company, play.card) if own else None
    yield facts.Tries(card, None if card.face else chance, weight=0)
    if not candidates & fitting:
        yield facts.CannotFit(card, weight=-5)
        return
    if view.seat is None:
        return
    asked, last_life = _asked_for(view, company, seat, play, card), table.strikes == table.rules.max_strikes - 1
    if table.turns_left is not None and not last_life:
        yield facts.LastChance(weight=1.5)
    if view.seat != seat:
        yield from _watched(view, company, seat, card, asked)
        return
    agreed = agreements(view, company)
    if agreed.forbids(play):
        yield facts.MayWait(card_in(view, play.card), weight=-2)
    elif asked and ((chance or 0) >= 0.6 or agreed.asks_for(play)):
        yield asked
    elif chance:
        share = counted_chance(view, play.card, fitting)
        blind = not table.marks[play.card].positive and max(chance, share) < 0.6 and share > 0
        yield facts.MayFit(card_in(view, play.card), share if blind else chance, blind, weight=4 * (chance - 0.6))
    if last_life:
        yield facts.LastLife(card_in(view, play.card), weight=-5 * (1 - (chance or 0)))


def _watched(view: View, company: Company, seat: int, card: Card, asked: Fact | None) -> Iterator[Fact]:
    """Why somebody else played a card that wasn't sure to fit. A prompt or a finesse speaks for itself."""
    if asked:
        yield asked
    by_network = company[seat] in LEVELS and network_plays(view.table.rules, company)
    if by_network and card.number in view.table.hands[seat] and not isinstance(asked, facts.Answers):
        chance = movers_chance(view, company, seat, card.number)
        # The network makes no such long shot, so that play is from a record of another bot.
        if chance and (chance >= 0.4 or not view.table.deck_left):
            yield facts.Believed(card, seat, chance, weight=1)


def _unlocked(view: View, bit: int) -> Iterator[Fact]:
    (face,) = view.table.rules.suit_set.faces_in(bit)
    for card in _others_cards(view):
        if card.face and (card.face.slot, card.face.rank) == (face.slot, face.rank + 1):
            yield facts.Unlocks(card, face, weight=1)
            return


def _asked_for(view: View, company: Company, seat: int, play: Play, card: Card) -> Fact | None:
    """Only what the interpreter of the conventions confirms."""
    mind = recall(view, company)
    if any(watch.blind and watch.card == play.card for watch in mind.watches):
        return facts.Answers(card, True, weight=2.5)
    believed = mind.beliefs(seat, mind.sight(seat)).get(play.card, 0)
    if not ready(mind, believed) or not believed & knowledge.succeeding(view.table, play.stack):
        return None
    if mind.due >> play.card & 1:
        return facts.Answers(card, not view.table.marks[play.card].positive, weight=2.5)
    clues = [action for action in view.table.history if isinstance(action, Clued) and play.card in action.touched]
    return facts.Called(card, clues[-1].hint, weight=2) if clues and mind.promised >> play.card & 1 else None


def of_discard(view: View, seat: int, discard: Discard, card: Card) -> Iterator[Fact]:
    table, candidates = view.table, _candidates(view, seat, discard.card)
    chop = chop_of(table, seat)
    if table.tokens < table.rules.max_tokens:
        yield facts.WinsToken(card, weight=0)
    if not candidates & knowledge.needed(table):
        yield facts.Useless(card, table.turns_left is not None, weight=1.2)
    elif not candidates & ~knowledge.playable(table):
        yield facts.CouldPlay(card, weight=-3)
    elif not candidates & ~knowledge.critical(table):
        yield facts.LastCopy(card, weight=-5)
    elif discard.card == chop:
        yield facts.Chop(card, weight=0.8)
    elif table.marks[discard.card].positive:
        yield facts.WasClued(card, not candidates & ~knowledge.needed(table), weight=-1.5)
    else:
        yield facts.OffChop(card, weight=-0.7)
    if table.tokens <= 1 < table.rules.max_tokens - table.tokens:
        yield facts.ShortOfTokens(weight=0.4)
    if (pace := scoring.pace(table)) is not None and pace < table.rules.players and table.deck_left:
        yield facts.ShortOfTurns(max(pace, 0), weight=-1.5 if pace <= 0 else -0.6)
    if view.seat == seat and table.tokens:
        waiting = _unclued_playables(view)
        yield facts.Overlooked(waiting[0], weight=-0.6) if waiting else facts.NothingToPointOut(weight=0.5)


def _unclued_playables(view: View) -> list[Card]:
    """In sight, and with no clued twin."""
    cards, playable = _others_cards(view), knowledge.playable(view.table)
    clued = {card.face for card in cards if view.table.marks[card.number].positive}
    return [card for card in cards if card.face and card.face.bit & playable and card.face not in clued]


def dangers(view: View, touched: tuple[int, ...]) -> Iterator[Fact]:
    """A last copy that the mover leaves on the next player's chop."""
    table = view.table
    assert view.seat is not None
    hand = table.hands[(view.seat + 1) % table.rules.players]
    chop = next((card for card in hand if not table.marks[card].positive and card not in touched), None)
    if chop is not None and table.deck_left and (face := view.faces[chop]) and face.bit & knowledge.critical(table):
        yield facts.InDanger(card_in(view, chop), weight=-1)
