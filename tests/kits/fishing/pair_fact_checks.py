"""The check of every fact that compares two moves of a fishing game."""

from dataclasses import replace
from functools import partial
from itertools import product

from cardtable.kits.fishing.coach import capture_pairs, discard_pairs
from cardtable.kits.fishing.coach.capture_pairs import Patience
from cardtable.kits.flowers.cards import BRIGHTS, JUNK, KINDS, LIGHTNING, is_joker, suit_of, whole_suit
from tests.facts.checks import checks
from tests.kits.fishing.facts import (
    amount_of,
    card_points,
    fewest_cards,
    free_cards,
    goal_of,
    has_passed_over,
    hauls,
    lays_down,
    pile_before,
    piles_after,
    scores,
    scores_with,
    takers,
)


def _other(fact, at):
    return replace(at, move=fact.instead)


def _takes(at, card):
    return card in at.state.table.field and bool(piles_after(at, [card]))


def _out(at, card):
    """The takers of its own month."""
    return {each for each in takers(at, card) if suit_of(each) == suit_of(card)}


def _hand(at):
    return at.state.table.hands[at.seat]


def _counted(at, amount, cards):
    if amount.of_junk:
        return amount_of(at.game, at.state.table, at.seat, "junk", set(cards))
    return card_points(at.game, at.state.table, cards)


def _hauls_with(at, cards):
    return [haul for haul in hauls(at.game, at.state.table, at.move) if cards <= haul]


def _untouchable(at, card, wild):
    table = at.state.table
    hiki = at.game.name == "sakura" and whole_suit(suit_of(card)) <= table.field | _hand(at)
    return (set() if hiki else takers(at, card)) == ({LIGHTNING} if wild else set())


# Two captures


@checks(capture_pairs.MoreUrgent)
def _(fact, at):
    table, rest = at.state.table, takers(at, fact.other)
    patient = {
        Patience.SAFE: _untouchable(at, fact.other, False),
        Patience.WILD: _untouchable(at, fact.other, True),
        Patience.PASSED: all(has_passed_over(table, seat, fact.other) for seat in table.opponents(at.seat)),
        Patience.TWO: len(rest) == 1 and len(table.matches(fact.other)) == 2,
        Patience.FEWER: len(rest) == 1 and len(_out(at, fact.card)) == 2,
    }
    return _takes(at, fact.card) and _takes(_other(fact, at), fact.other) and _out(at, fact.card) and patient[fact.why]


@checks(capture_pairs.FieldFirst)
def _(fact, at):
    held = fact.other == fact.instead.card and fact.other in _hand(at) and not piles_after(at, [fact.other])
    return _takes(at, fact.card) and _out(at, fact.card) and held


@checks(capture_pairs.BringsMore)
def _(fact, at):
    """Each amount is of the whole haul, less what the other move wins as well."""
    return fact.more.number > fact.less.number and any(
        (_counted(at, fact.more, ours - theirs), _counted(at, fact.less, theirs - ours))
        == (fact.more.number, fact.less.number)
        for ours in _hauls_with(at, fact.cards)
        for theirs in _hauls_with(_other(fact, at), fact.others)
    )


@checks(capture_pairs.Outweighs)
def _(fact, at):
    points = partial(card_points, at.game, at.state.table)
    pairs = product(_hauls_with(at, fact.cards), _hauls_with(_other(fact, at), fact.others))
    return any(points(theirs) - points(ours) == fact.extra > 0 for ours, theirs in pairs)


@checks(capture_pairs.BringsBetter)
def _(fact, at):
    return any(
        not fact.cards & JUNK if rest <= JUNK else fact.cards <= BRIGHTS and not theirs & BRIGHTS
        for ours in _hauls_with(at, fact.cards)
        for theirs in _hauls_with(_other(fact, at), fact.others)
        for rest in [{card for card in theirs - ours if not is_joker(card)}]
        if (rest <= JUNK) == (fact.others <= JUNK)
    )


@checks(capture_pairs.ComesCloser)
def _(fact, at):
    game, table, pile = at.game, at.state.table, pile_before(at)

    def nearest(haul):
        """Of the sets that the haul counts toward, and that would score more than the pile does."""
        best = max(scores(game, table, at.seat, pile).values(), default=0)
        goals = (goal for goal in game.goals(table, at.seat) if goal.aim and goal.cards & haul)
        keys = [goal.key for goal in goals if not goal.group or goal.points > best]
        counts = (fewest_cards(game, table, at.seat, key, pile | haul) for key in keys)
        return min((count for count in counts if count), default=99)

    piles = piles_after(at, fact.cards)
    close = any(fewest_cards(game, table, at.seat, fact.set.key, each) == fact.missing for each in piles)
    return close and any(nearest(haul) > fact.missing for haul in _hauls_with(_other(fact, at), fact.others))


def _same_capture(fact, at):
    lying = set(at.state.table.matches(fact.card)) & set(at.state.table.matches(fact.other))
    return (at.move.card, fact.instead.card) == (fact.card, fact.other) and lying


@checks(capture_pairs.BanksDearer)
def _(fact, at):
    game, table = at.game, at.state.table
    if fact.set is None:
        dearer = card_points(game, table, [fact.card]) > card_points(game, table, [fact.other])
    else:
        cards = goal_of(game, table, at.seat, fact.set.key).cards
        dearer = fact.card in cards and fact.other not in cards
    return _same_capture(fact, at) and dearer and len(table.matches(fact.card)) == 1 and _out(at, fact.card)


@checks(capture_pairs.LetsWait)
def _(fact, at):
    table = at.state.table
    left = [free_cards(at.game, table) - pile - {fact.last} for pile in piles_after(at, [])]
    capturing = [{card for card in cards if table.capture.takes({fact.last}, card)} for cards in left]
    return _same_capture(fact, at) and fact.last in takers(at, fact.other) and capturing == [{fact.other}]


# A capture and a discard


@checks(discard_pairs.WinsNothing)
def _(fact, at):
    table = at.state.table
    risk = _out(at, fact.other if fact.needs is None else fact.card)
    risk = risk and (fact.gift is None or fact.gift in risk) and (not fact.urgent or _out(at, fact.card))
    only = fact.needs in (None, fact.card) or (
        fact.needs in _hand(at) and list(table.matches(fact.needs)) == [fact.card]
    )
    return _takes(at, fact.card) and lays_down(_other(fact, at), fact.other) and risk and only


@checks(discard_pairs.NoHurry)
def _(fact, at):
    safe = _untouchable(at, fact.other, False) if fact.taker is None else takers(at, fact.other) == {fact.taker}
    waits = piles_after(_other(fact, at), [fact.other]) and safe
    return lays_down(at, fact.card) and waits


@checks(discard_pairs.SavesMatch)
def _(fact, at):
    table = at.state.table
    kept = fact.other in _hand(at) and not piles_after(at, [fact.other])
    awaited = fact.awaited in at.game.unseen(at.view) and table.capture.takes({fact.awaited}, fact.other)
    return (at.move.card, fact.instead.card) == (fact.card, fact.other) and kept and awaited


# Two discards


def _both_laid(fact, at):
    return lays_down(at, fact.card) and lays_down(_other(fact, at), fact.other)


@checks(discard_pairs.Untouchable)
def _(fact, at):
    return _both_laid(fact, at) and _untouchable(at, fact.card, fact.wild) and _out(at, fact.other)


@checks(discard_pairs.FewerTakers)
def _(fact, at):
    return _both_laid(fact, at) and len(_out(at, fact.card)) == 1 < len(_out(at, fact.other)) == fact.takers


@checks(discard_pairs.WinsBack)
def _(fact, at):
    takes = at.state.table.capture.takes
    second = fact.mate in _hand(at) - {fact.card} and takes({fact.card}, fact.mate)
    return _both_laid(fact, at) and second and not any(takes({fact.other}, each) for each in _hand(at) - {fact.other})


@checks(discard_pairs.GivesLess)
def _(fact, at):
    less, more = (
        max(_counted(at, fact.less, [card, each]) for each in _out(at, card)) for card in (fact.card, fact.other)
    )
    return _both_laid(fact, at) and fact.less.number == less < more == fact.more.number


@checks(discard_pairs.HoldsLastCard)
def _(fact, at):
    table = at.state.table
    needed = scores_with(at.game, table, fact.rival, fact.set.key, [fact.other])
    return _both_laid(fact, at) and fact.rival in table.opponents(at.seat) and needed and takers(at, fact.other)


@checks(discard_pairs.SmallerLoss)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.set.key
    cards = goal_of(game, table, at.seat, key).cards
    possible = fewest_cards(game, table, at.seat, key) is not None
    return _both_laid(fact, at) and fact.other in cards and fact.card not in cards and possible


@checks(discard_pairs.LaysCheaper)
def _(fact, at):
    game, table = at.game, at.state.table
    values = [card_points(game, table, [card]) for card in (fact.card, fact.other)]
    cheaper = values[0] < values[1] and KINDS[fact.card] > KINDS[fact.other]
    return _both_laid(fact, at) and cheaper and table.capture.takes({fact.card}, fact.other) and takers(at, fact.card)
