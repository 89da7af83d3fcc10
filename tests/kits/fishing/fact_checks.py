"""The check of every fact that the fishing games share."""

from itertools import combinations

from cardtable.games.gostop.rules.moves import Say
from cardtable.kits.fishing.coach import (
    calls,
    captures,
    choices,
    coach,
    counting,
    deals,
    discards,
    joining,
    luck,
    postponing,
    risks,
    sets,
    stakes,
    timing,
    watching,
)
from cardtable.kits.fishing.coach.threats import Averts, OneFromWinning, StackWins
from cardtable.kits.fishing.rules.capture import DEMON
from cardtable.kits.fishing.rules.counting import CountingGame
from cardtable.kits.fishing.rules.events import Captured, Settled
from cardtable.kits.fishing.rules.game import FlowerGame
from cardtable.kits.fishing.rules.moves import Call, Play
from cardtable.kits.fishing.rules.state import Ending, Phase
from cardtable.kits.flowers.cards import ANIMALS, BRIGHTS, CUP, JUNK, LIGHTNING, NAMES, is_joker, suit_of, whole_suit
from tests.facts.checks import checks, holds, never_omits
from tests.kits.fishing.facts import (
    amount_of,
    can_win,
    card_points,
    chooses,
    fewest_cards,
    flip_of,
    free_cards,
    goal_of,
    has_passed_over,
    hauls,
    lays_down,
    pile_before,
    piles_after,
    round_gain,
    scores,
    scores_with,
    takers,
)

# Sets


def _wins(at, pile):
    return can_win(at.game, at.state.table, at.seat, pile, pile_before(at))


def _scored(at, pile):
    return scores(at.game, at.state.table, at.seat, pile)


@checks(sets.Completes)
def _(fact, at):
    named, before = {each.key for each in fact.sets}, _scored(at, pile_before(at))
    return any(
        named <= _scored(at, pile).keys() - before.keys() and fact.wins == _wins(at, pile)
        for pile in piles_after(at, fact.cards)
    )


@checks(sets.Reaches)
def _(fact, at):
    return any(
        amount_of(at.game, at.state.table, at.seat, fact.key, pile) == fact.amount
        and _scored(at, pile)[fact.key] > _scored(at, pile_before(at)).get(fact.key, 0)
        and fact.wins == _wins(at, pile)
        for pile in piles_after(at, fact.cards)
    )


@checks(sets.Grows)
def _(fact, at):
    had = _scored(at, pile_before(at))[fact.set.key]
    return any(_scored(at, pile)[fact.set.key] > had and _wins(at, pile) for pile in piles_after(at, fact.cards))


@checks(sets.Nears)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.set.key
    held = table.hands[at.seat] & goal_of(game, table, at.seat, key).cards
    return fact.cards <= goal_of(game, table, at.seat, key).cards and any(
        fewest_cards(game, table, at.seat, key, pile) == fact.missing
        and (fact.last is None or scores_with(game, table, at.seat, key, [fact.last], pile))
        and (fact.last is None or fact.last in free_cards(game, table))
        and (not fact.in_hand or scores_with(game, table, at.seat, key, held, pile))
        for pile in piles_after(at, fact.cards)
    )


@checks(sets.Gathers)
def _(fact, at):
    game, table = at.game, at.state.table
    return fact.need == goal_of(game, table, at.seat, fact.key).size and any(
        amount_of(game, table, at.seat, fact.key, pile) == fact.amount < fact.need
        for pile in piles_after(at, fact.cards)
    )


def _is_rival(at, seat):
    return seat in at.state.table.opponents(at.seat)


def _takes_from_field(at, card):
    return card in at.state.table.field and bool(piles_after(at, [card]))


def _collects(game, table, seat, key, card):
    """It has begun the set, can still score with it, and the card would help."""
    goal = goal_of(game, table, seat, key)
    helps = card in goal.cards | goal.grows_on or scores_with(game, table, seat, key, [card])
    either_way = game.name == "gostop" and key == "junk"
    return (helps or either_way) and goal.cards & table.pile(seat) and fewest_cards(game, table, seat, key) is not None


def _could_get(at, table, rival, card):
    """A card on the field is out of reach if the reader knows that others hold all that captures it."""
    seen = table.seen_by(at.reader)
    theirs = {card for seat, hand in enumerate(seen.hands) if table.side(seat) != table.side(rival) for card in hand}
    if table is at.state.table:
        theirs |= {*table.pending, *([at.move.card] if isinstance(at.move, Play) else [])}
    arriving = ((each, flipped) for each in free_cards(at.game, table) - table.field for flipped in (False, True))
    capturing = {each for each, flipped in arriving if table.capture.takes({card}, each, flipped)}
    lying = table.field & whole_suit(suit_of(card))
    left_over = table.capture.wild is not None and len(capturing) < len(lying)
    return card not in table.field or bool(capturing - theirs) or left_over


@checks(sets.Denies)
def _(fact, at):
    completes = scores_with(at.game, at.state.table, fact.rival, fact.set.key, [fact.card])
    reachable = _could_get(at, at.state.table, fact.rival, fact.card)
    return _is_rival(at, fact.rival) and _takes_from_field(at, fact.card) and completes and reachable


@checks(sets.Hinders)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.set.key
    if not (_is_rival(at, fact.rival) and _takes_from_field(at, fact.card) and fact.held <= table.pile(fact.rival)):
        return False
    if not _could_get(at, table, fact.rival, fact.card):
        return False
    tables = (table._replace(gone=table.gone | pile) for pile in piles_after(at, [fact.card]))
    spoilt = any(fewest_cards(game, after, fact.rival, key) is None for after in tables)
    return _collects(game, table, fact.rival, key, fact.card) and (spoilt or not fact.spoils)


def _one_from_winning(game, table, rival, key, cards):
    pile = table.pile(rival)
    return cards <= free_cards(game, table) and all(
        can_win(game, table, rival, pile | {card}, pile) and scores_with(game, table, rival, key, [card])
        for card in cards
    )


@checks(OneFromWinning)
def _(fact, at):
    table = at.after.table if at.source == "seen" else at.state.table
    game, rival = at.game, fact.rival
    reachable = all(_could_get(at, table, rival, card) for card in fact.cards)
    lies = fact.lying is None or (
        fact.lying in table.field
        and all(card == fact.lying or fact.lying in table.matches(card) for card in fact.cards)
    )
    second = fact.other is None or any(
        _one_from_winning(game, table, rival, fact.other.key, {card}) and _could_get(at, table, rival, card)
        for card in free_cards(game, table)
    )
    near = _one_from_winning(game, table, rival, fact.set.key, fact.cards)
    safe = fact.safe is None or (lays_down(at, fact.safe) and _only_the_wild_takes(at, fact.safe, False))
    return rival != at.reader and near and reachable and lies and second and safe


@checks(StackWins)
def _(fact, at):
    table = at.state.table
    month, pile = whole_suit(suit_of(fact.card)), table.pile(fact.rival)
    lying = month - table.field == {fact.card} and _unseen(at, fact.card) and not piles_after(at, month - {fact.card})
    return _is_rival(at, fact.rival) and lying and can_win(at.game, table, fact.rival, pile | month, pile)


@checks(Averts)
def _(fact, at):
    table = at.state.table
    wins = _is_rival(at, fact.rival) and _one_from_winning(at.game, table, fact.rival, fact.set.key, {fact.other})
    cleared = _takes_from_field(at, fact.card) and piles_after(at, table.matches(fact.other))
    return wins and cleared and fact.other in takers(at, fact.card) and _unseen(at, fact.other)


# Choosing one of two


@checks(choices.Suits)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.set.key
    cards = goal_of(game, table, at.seat, key).cards | ({CUP} if game.name == "gostop" and key == "junk" else set())
    possible = fewest_cards(game, table, at.seat, key) is not None
    return chooses(at, fact) and possible and fact.card in cards and fact.other not in cards


@checks(choices.CountsFurther)
def _(fact, at):
    game, table = at.game, at.state.table

    def holds_for(count, card):
        pile = pile_before(at) | {card, table.pending[0] if table.pending else at.move.card}
        size = goal_of(game, table, at.seat, count.key).size
        return (amount_of(game, table, at.seat, count.key, pile), size) == (count.amount, count.need)

    return chooses(at, fact) and holds_for(fact.ours, fact.card) and holds_for(fact.theirs, fact.other)


@checks(choices.LeavesForLater)
def _(fact, at):
    table = at.state.table
    return chooses(at, fact) and fact.match in table.hands[at.seat] and fact.other in table.matches(fact.match)


# Captures


@checks(captures.Brings)
def _(fact, at):
    game, table = at.game, at.state.table
    own = [haul for haul in hauls(game, table, at.move) if fact.cards <= haul]
    others = [haul for move in game.moves(game.view(at.state, at.seat)) for haul in hauls(game, table, move)]
    richest = all(card_points(game, table, haul) < fact.points for haul in others if haul not in own)
    whole = any(card_points(game, table, haul) == fact.points for haul in own)
    contested = any(takers(at, card) for haul in own for card in haul & table.field)
    alone = sum(bool(table.takes(card)) for card in table.hands[at.seat]) == 1
    edge = {captures.Edge.NONE: True, captures.Edge.MOST: richest, captures.Edge.ONLY: alone}.get(fact.edge, contested)
    return whole and card_points(game, table, fact.cards) == fact.points and edge


@checks(captures.Clears)
def _(fact, at):
    same = any(_scored(at, pile) == _scored(at, pile_before(at)) for pile in piles_after(at, fact.cards))
    free = at.game.name in ("koikoi", "gostop") or not card_points(at.game, at.state.table, fact.cards)
    return bool(piles_after(at, fact.cards)) and (
        at.state.table.phase is Phase.PLAY if fact.from_hand else same and free
    )


def _unseen(at, card):
    return card in at.game.unseen(at.view)


def _month_is_cleared(at, card):
    """Nothing of its month stays on the field."""
    lying = at.state.table.field & whole_suit(suit_of(card)) - {at.state.table.capture.wild}
    return bool(piles_after(at, lying))


@checks(captures.Starves)
def _(fact, at):
    taken = _takes_from_field(at, fact.card) and _month_is_cleared(at, fact.card)
    return taken and fact.other in takers(at, fact.card) and _unseen(at, fact.other)


def _only_the_wild_takes(at, card, wild):
    """In Sakura, a hiki blocks even that."""
    table = at.state.table
    hiki = at.game.name == "sakura" and whole_suit(suit_of(card)) <= table.field | table.hands[at.seat]
    return (set() if hiki else takers(at, card)) == ({LIGHTNING} if wild else set())


@checks(captures.CanWait)
def _(fact, at):
    table = at.state.table
    later = len(table.hands[at.seat]) > 1 or table.stock > len(table.playing)
    return bool(piles_after(at, [fact.card])) and later and _only_the_wild_takes(at, fact.card, fact.wild)


def _all_passed_over(at, card):
    table = at.state.table
    return all(has_passed_over(table, seat, card) for seat in table.opponents(at.seat))


@checks(captures.PassedOver)
def _(fact, at):
    return _takes_from_field(at, fact.card) and _all_passed_over(at, fact.card)


def _same_month(*cards):
    return len(set(map(suit_of, cards))) == 1 and len(set(cards)) == len(cards)


@checks(captures.Strands)
def _(fact, at):
    stays = fact.other in at.state.table.hands[at.seat] and not piles_after(at, [fact.other])
    return stays and _same_month(fact.card, fact.other) and _month_is_cleared(at, fact.card)


@checks(captures.SpendsMatch)
def _(fact, at):
    table = at.state.table
    matches = {card for card in table.hands[at.seat] if card == table.capture.wild or _same_month(card, fact.other)}
    return at.move.card == fact.card and matches == {fact.card} and _unseen(at, fact.other)


@checks(captures.SpendsWild)
def _(fact, at):
    table = at.state.table
    catches = table.capture.takes({fact.other}, fact.card) and len(table.hands[at.seat]) > 1
    return at.move.card == fact.card == table.capture.wild and catches and _unseen(at, fact.other)


@checks(captures.ClaimsRest)
def _(fact, at):
    left = [
        whole_suit(suit_of(fact.card)) & free_cards(at.game, at.state.table) - pile
        for pile in piles_after(at, [fact.card, LIGHTNING])
    ]
    return suit_of(fact.card) != suit_of(LIGHTNING) and any(len(cards) % 2 for cards in left)


@checks(captures.ClaimsThird)
def _(fact, at):
    others = whole_suit(suit_of(LIGHTNING)) - {LIGHTNING, fact.card}
    return (
        at.state.table.capture == DEMON
        and len(others) == 2
        and piles_after(at, others)
        and not piles_after(at, [fact.card])
    )


def _other_hauls(at):
    game, table = at.game, at.state.table
    return [haul for move in game.moves(at.view) if move != at.move for haul in hauls(game, table, move)]


@checks(timing.CountsDouble)
def _(fact, at):
    return piles_after(at, [fact.card]) and amount_of(at.game, at.state.table, at.seat, "junk", {fact.card}) == 2


@checks(timing.OnlyMonth)
def _(fact, at):
    table = at.state.table
    months = {suit_of(card) for haul in [fact.cards, *_other_hauls(at)] for card in haul & table.field}
    return piles_after(at, fact.cards) and len(months) == 1


@checks(timing.ComesFirst)
def _(fact, at):
    waits = any(fact.other in haul for haul in _other_hauls(at)) and _only_the_wild_takes(at, fact.other, False)
    return _takes_from_field(at, fact.card) and takers(at, fact.card) and waits


@checks(timing.BeatsJunk)
def _(fact, at):
    own = hauls(at.game, at.state.table, at.move)
    poor = all(card in JUNK or is_joker(card) for haul in _other_hauls(at) if haul not in own for card in haul)
    return piles_after(at, fact.cards) and not fact.cards & JUNK and poor


@checks(timing.Secures)
def _(fact, at):
    return piles_after(at, fact.cards) and _still_out(at, min(fact.cards))


@checks(timing.WaitsInHand)
def _(fact, at):
    table = at.state.table
    left = [free_cards(at.game, table) - pile - {fact.other} for pile in piles_after(at, [])]
    capturing = [{card for card in cards if table.capture.takes({fact.other}, card)} for cards in left]
    return _held(at, fact.card) and fact.other in takers(at, fact.card) and capturing == [{fact.card}]


@checks(postponing.PutsOff)
def _(fact, at):
    table, key = at.state.table, fact.set.key
    scoring = [haul for haul in hauls(at.game, table, fact.instead) if fact.card in haul]
    scores_now = any(scores_with(at.game, table, at.seat, key, haul) for haul in scoring)
    kept = fact.instead.card != at.move.card and not piles_after(at, [fact.card])
    safe = _only_the_wild_takes(at, fact.card, False)
    return scores_now and kept and fact.takers == (set() if safe else takers(at, fact.card))


@checks(coach.OnlyFlips)
def _(fact, at):
    return at.move is Call.FLIP and fact.empty == (not at.state.table.hands[at.seat])


# Laying a card down


def _held(at, card):
    return card in at.state.table.hands[at.seat]


def _spare(at, card):
    return _held(at, card) and card != at.move.card and not at.state.table.takes(card)


@checks(discards.Safe)
def _(fact, at):
    paired = any(_same_month(fact.card, card) for card in at.state.table.hands[at.seat])
    return lays_down(at, fact.card) and paired and _only_the_wild_takes(at, fact.card, fact.wild)


@checks(discards.Orphan)
def _(fact, at):
    table = at.state.table
    others = free_cards(at.game, table) - {fact.card}
    return lays_down(at, fact.card) and not any(table.capture.takes({fact.card}, card) for card in others)


@checks(discards.SetsUp)
def _(fact, at):
    scoring = fact.set is None or scores_with(at.game, at.state.table, at.seat, fact.set.key, [fact.card, fact.other])
    return lays_down(at, fact.card) and _held(at, fact.other) and _same_month(fact.card, fact.other) and scoring


@checks(discards.OnlyJunk)
def _(fact, at):
    return lays_down(at, fact.card) and whole_suit(suit_of(fact.card)) & free_cards(at.game, at.state.table) <= JUNK


@checks(discards.Unwanted)
def _(fact, at):
    return lays_down(at, fact.card) and _all_passed_over(at, fact.card)


def _still_out(at, card):
    """Of its own month. The Lightning has none in Mushi, but is a willow in Sakura."""
    return {each for each in takers(at, card) if suit_of(each) == suit_of(card)}


@checks(discards.OneTaker)
def _(fact, at):
    return lays_down(at, fact.card) and len(_still_out(at, fact.card)) == 1


@checks(discards.Unneeded)
def _(fact, at):
    game, table = at.game, at.state.table
    month = {fact.card} | _still_out(at, fact.card)
    near = (
        goal
        for rival in table.opponents(at.seat)
        for goal in game.goals(table, rival)
        if goal.cards & month and goal.cards & table.pile(rival) and not goal.group and goal.aim and not _sets_void(at)
        if 0 < (fewest_cards(game, table, rival, goal.key) or 0) <= 1 + (goal.key != "junk")
    )
    return lays_down(at, fact.card) and not month & BRIGHTS and not any(near)


@checks(discards.FeedsPartner)
def _(fact, at):
    table = at.state.table
    helps = _collects(at.game, table, at.seat, fact.set.key, fact.card)
    return lays_down(at, fact.card) and table.partners > 1 and helps and _still_out(at, fact.card)


@checks(discards.Keeps)
def _(fact, at):
    matches = _still_out(at, fact.other)
    awaits = fact.awaited is None or (fact.awaited in matches and _unseen(at, fact.awaited))
    return lays_down(at, fact.card) and _spare(at, fact.other) and matches and awaits


@checks(discards.KeepsBack)
def _(fact, at):
    needed = scores_with(at.game, at.state.table, fact.rival, fact.set.key, [fact.other])
    return lays_down(at, fact.card) and _spare(at, fact.other) and _is_rival(at, fact.rival) and needed


@checks(discards.Cheapest)
def _(fact, at):
    table = at.state.table
    others = [card for card in table.hands[at.seat] - {fact.card} if not is_joker(card)]
    cheapest = all(card_points(at.game, table, [fact.card]) < card_points(at.game, table, [card]) for card in others)
    return lays_down(at, fact.card) and not any(map(table.takes, others)) and cheapest


@checks(discards.Unmatched)
def _(fact, at):
    table = at.state.table
    return lays_down(at, fact.card) and fact.alone != any(map(table.takes, table.hands[at.seat]))


@checks(risks.Offers)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.set.key
    reachable = takers(at, fact.card) if fact.other == fact.card else fact.other in takers(at, fact.card)
    last = scores_with(game, table, fact.rival, key, [fact.other])
    wanted = _is_rival(at, fact.rival) and _collects(game, table, fact.rival, key, fact.other)
    return lays_down(at, fact.card) and reachable and wanted and (last or not fact.last)


@checks(risks.OffersPair)
def _(fact, at):
    completes = scores_with(at.game, at.state.table, fact.rival, fact.set.key, [fact.card, fact.other])
    return lays_down(at, fact.card) and _is_rival(at, fact.rival) and fact.other in takers(at, fact.card) and completes


@checks(risks.Endangers)
def _(fact, at):
    wanted = _collects(at.game, at.state.table, at.seat, fact.set.key, fact.card)
    return lays_down(at, fact.card) and takers(at, fact.card) and wanted


@checks(risks.ShownMatch)
def _(fact, at):
    table = at.state.table
    shown = fact.other in table.hands[fact.rival] & table.shown
    return lays_down(at, fact.card) and _is_rival(at, fact.rival) and shown and fact.other in takers(at, fact.card)


@checks(risks.Exposes)
def _(fact, at):
    return lays_down(at, fact.card) and len(_still_out(at, fact.card)) == fact.takers


# Provisos


@checks(counting.Cancels)
def _(fact, at):
    table = at.state.table
    book, piles, side = at.game.book(table), table.piles[: table.sides], table.side(at.seat)
    after = ([*piles[:side], pile, *piles[side + 1 :]] for pile in piles_after(at, fact.cards))
    return not book.cancelled(piles) and any(map(book.cancelled, after))


@checks(counting.StaysPoor)
def _(fact, at):
    table = at.state.table
    piles = piles_after(at, []) or [table.pile(at.seat)]
    return at.game.book(table).washed_out(piles) and card_points(at.game, table, piles[0]) <= fact.most


# Calls


@checks(calls.WinsMatch)
def _(fact, at):
    return at.game.standing(at.after).winners == (at.seat,)


@checks(calls.LosesMatch)
def _(fact, at):
    standing = at.game.standing(at.after)
    return standing.over and standing.winners != (at.seat,)


@checks(calls.Margin)
def _(fact, at):
    table, ended = at.state.table, at.after.table.results[at.state.table.round]
    totals = [score - paid + gain for score, paid, gain in zip(table.scores, table.gains, ended.gains, strict=True)]
    own = totals.pop(at.seat)
    return fact.lead == own - max(totals) and fact.rounds == table.options["length"] - table.round - 1


def _needs(at, key, missing):
    """With no card missing, the set is made and can still grow."""
    game, table = at.game, at.state.table
    grows = missing or any(scores_with(game, table, at.seat, key, [card]) for card in free_cards(game, table))
    return grows and fewest_cards(game, table, at.seat, key) == missing


def _nothing_in_reach(at):
    """No two cards would add anything."""
    game, table = at.game, at.state.table
    pile = table.pile(at.seat)
    pairs = combinations(free_cards(game, table), 2)
    return not any(can_win(game, table, at.seat, pile.union(pair), pile) for pair in pairs)


@checks(calls.Banks)
def _(fact, at):
    hope = _nothing_in_reach(at) if fact.hope is None else _needs(at, fact.hope.key, fact.missing)
    return fact.points == round_gain(at) and hope


@checks(calls.GivesUp)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.hope.key
    ended = len(at.after.table.results) > table.round
    return ended and (missing := fewest_cards(game, table, at.seat, key)) is not None and _needs(at, key, missing)


@checks(calls.NothingToPlayFor)
def _(fact, at):
    return _nothing_in_reach(at)


@checks(calls.PlaysFor)
def _(fact, at):
    game, table, key = at.game, at.state.table, fact.set.key
    if fact.ready is not None:
        matched = any(fact.ready in {card, *table.matches(card)} for card in table.hands[at.seat] if table.takes(card))
        made = key in scores(game, table, at.seat, table.pile(at.seat))
        return matched and scores_with(game, table, at.seat, key, [fact.ready]) and made != bool(fact.missing)
    named = len(fact.cards) != fact.missing or scores_with(game, table, at.seat, key, fact.cards)
    named = named and (fact.cards <= table.hands[at.seat] or not fact.in_hand)
    return _needs(at, key, fact.missing) and named and fact.cards <= free_cards(game, table)


@checks(calls.CallRisks)
def _(fact, at):
    table = at.state.table
    near = _one_from_winning(at.game, table, fact.rival, fact.set.key, fact.cards)
    return _is_rival(at, fact.rival) and near and all(_could_get(at, table, fact.rival, card) for card in fact.cards)


@checks(calls.CaptureRisk)
def _(fact, at):
    table = at.state.table
    pile, taken = table.pile(fact.rival), (haul for haul in table.takes(fact.card) if fact.other in haul)
    wins = any(can_win(at.game, table, fact.rival, pile.union(haul, [fact.card]), pile) for haul in taken)
    return _is_rival(at, fact.rival) and _unseen(at, fact.card) and wins


@checks(calls.RivalsFar)
def _(fact, at):
    game, table = at.game, at.state.table
    for rival in table.opponents(at.seat):
        before = scores(game, table, rival, table.pile(rival))
        for goal in game.goals(table, rival):
            better = goal.points > max(before.values(), default=0) or not goal.group
            if better and 0 < (fewest_cards(game, table, rival, goal.key) or 0) < fact.missing:
                return False
    return True


@checks(calls.RisksPoints)
def _(fact, at):
    game, table = at.game, at.state.table
    stop = next(
        move for move in game.moves(game.view(at.state, at.seat)) if game.write_move(move) in ("stop", "cancel")
    )
    gain = game.play(at.state, at.seat, stop)[0].table.results[table.round].gains[at.seat] - table.gains[at.seat]
    turns = (21 if len(table.playing) == 3 else {"koikoi": 16, "gostop": 20, "hachihachi": 14}[game.name]) - table.turns
    return fact.points == gain and fact.turns == turns // len(table.playing) + (table.phase is Phase.PLAY)


# Joining a round


def _in_reach(table, seat):
    hand = table.hands[seat]
    return hand | {card for card in table.field for own in hand if card in table.matches(own)}


@checks(joining.WorthPlaying)
def _(fact, at):
    return at.move is Call.JOIN and fact.cards <= _in_reach(at.state.table, at.seat)


@checks(joining.FewPrizes)
def _(fact, at):
    return len(_in_reach(at.state.table, at.seat) & (BRIGHTS | ANIMALS)) <= fact.most


def _fee(at):
    events = at.game.play(at.state, at.seat, Call.SIT_OUT)[1]
    return -sum(event.changes[at.seat] for event in events if getattr(event, "key", "") == "drop")


@checks(joining.SitsOut)
def _(fact, at):
    return at.move is Call.SIT_OUT and fact.fee == _fee(at)


@checks(joining.SavesFee)
def _(fact, at):
    return at.move is Call.JOIN and fact.fee == _fee(at)


# What another player's move means


@checks(watching.Forestalls)
def _(fact, at):
    table = at.state.table
    could = fact.other in table.hands[at.reader] and fact.card in table.matches(fact.other)
    return could and _takes_from_field(at, fact.card)


@checks(watching.LeftForYou)
def _(fact, at):
    after = at.after.table
    return lays_down(at, fact.card) and fact.other in after.hands[at.reader] and fact.card in after.matches(fact.other)


@checks(watching.HoldBack)
def _(fact, at):
    after = at.after.table
    return fact.card in after.hands[at.reader] and scores_with(at.game, after, fact.rival, fact.set.key, [fact.card])


@checks(watching.PassesOver)
def _(fact, at):
    table = at.state.table
    waits = not fact.waits or any(fact.other in at.after.table.matches(own) for own in table.hands[at.reader])
    return lays_down(at, fact.card) and _left_on_field(at, fact.other) and fact.seat == at.seat != at.reader and waits


def _left_on_field(at, card):
    """Two cards of its month are not on the table, so that a match for it would not have been safe to keep."""
    table = at.state.table
    return card in table.field & at.after.table.field and len(_rest_of_month(at, card) - table.field) > 1


def _rest_of_month(at, card):
    table = at.state.table
    return {
        each for each in free_cards(at.game, table) - {card} if table.capture.heap(each) == table.capture.heap(card)
    }


@checks(watching.LeavesPrize)
def _(fact, at):
    return piles_after(at, []) and _left_on_field(at, fact.card) and fact.seat == at.seat != at.reader


@checks(watching.LastTaker)
def _(fact, at):
    table = at.state.table
    capturing = {each for each in free_cards(at.game, table) - {fact.card} if table.capture.takes({fact.card}, each)}
    return lays_down(at, fact.card) and capturing - table.field == {fact.other} and _unseen(at, fact.other)


@checks(watching.OutOfReach)
def _(fact, at):
    after = at.after.table
    matched = any(fact.card in haul for own in after.hands[at.reader] for haul in after.takes(own))
    return lays_down(at, fact.card) and fact.card in after.field and not matched


@checks(watching.BestOnField)
def _(fact, at):
    game, table = at.game, at.state.table
    best = max(card_points(game, table, [card]) for card in table.field) == card_points(game, table, [fact.card])
    whole = any(card_points(game, table, haul) == fact.points for haul in hauls(game, table, at.move))
    return _takes_from_field(at, fact.card) and piles_after(at, fact.cards) and best and whole


@checks(watching.BringsHome)
def _(fact, at):
    table = at.state.table
    alone = list(table.matches(fact.card)) == [fact.other] and _rest_of_month(at, fact.other) - {fact.card}
    return at.move.card == fact.card and alone and card_points(at.game, table, [fact.card]) == fact.points


@checks(watching.FindsNothing)
def _(fact, at):
    return lays_down(at, fact.card) and fact.seat == at.seat != at.reader and at.state.table.field


@checks(watching.Withholds)
def _(fact, at):
    needed = scores_with(at.game, at.state.table, fact.rival, fact.set.key, [fact.card])
    return at.move.card == fact.card and piles_after(at, [fact.card]) and _is_rival(at, fact.rival) and needed


@checks(watching.Totals)
def _(fact, at):
    after = at.after.table
    counted = [card_points(at.game, after, after.pile(seat)) for seat in (fact.seat, at.reader)]
    return fact.seat == at.seat and counted == [fact.theirs, fact.own]


@checks(watching.NoChoice)
def _(fact, at):
    return (
        list(at.game.moves(at.game.view(at.state, at.seat))) == [Play(fact.card)] and at.state.table.held[at.seat] == 1
    )


@checks(watching.Threatens)
def _(fact, at):
    return piles_after(at, fact.cards) and fact.threat.rival == at.seat and holds(fact.threat, at)


# Flips and deals


def _flip_hauls(at):
    """What the flipped card has taken, with itself, or may take once its player has chosen."""
    _, card, events, after = flip_of(at)
    done = [{*event.cards, *event.taken} for event in events if isinstance(event, Captured) and card in event.cards]
    return done or [{card, *haul} for haul in after.takes(card) if card in after.pending]


@checks(luck.FlipScores)
def _(fact, at):
    _, card, _, after = flip_of(at)
    pile = after.pile(at.seat)
    rises = (scores_with(at.game, after, at.seat, fact.set.key, haul, pile - haul) for haul in _flip_hauls(at))
    taken = any(fact.through <= haul & pile - {card} for haul in _flip_hauls(at))
    assert any((fact.set.key in scores(at.game, after, at.seat, pile - haul)) == fact.grows for haul in _flip_hauls(at))
    return (fact.card, fact.seat) == (card, at.seat) and any(rises) and taken


@checks(luck.FlipNears)
def _(fact, at):
    _, card, _, after = flip_of(at)
    pile, key = after.pile(at.seat), fact.set.key
    near = (
        fewest_cards(at.game, after, at.seat, key, pile | haul) == 1
        and not haul.isdisjoint(goal_of(at.game, after, at.seat, key).cards)
        for haul in _flip_hauls(at)
        if fact.through <= haul - {card}
    )
    return (fact.card, fact.seat) == (card, at.seat) and any(near)


@checks(luck.FlipTakes)
def _(fact, at):
    _, card, _, after = flip_of(at)
    taken = fact.taken | {card} in _flip_hauls(at) and fact.choosing == (card in after.pending)
    return (fact.card, fact.seat) == (card, at.seat) and taken


@checks(luck.FlipSpoils)
def _(fact, at):
    wanted = _is_rival(at, fact.loser) and _collects(at.game, flip_of(at)[0], fact.loser, fact.set.key, fact.card)
    return wanted and any(fact.card in haul for haul in _flip_hauls(at))


@checks(luck.FlipOffers)
def _(fact, at):
    _, card, events, after = flip_of(at)
    holds = fact.other in after.hands[fact.holder] and card in after._replace(flipped=None).matches(fact.other)
    return fact.card == card and Settled(at.seat, card) in events and holds


@checks(luck.FlipMisses)
def _(fact, at):
    _, card, events, after = flip_of(at)
    near = fewest_cards(at.game, after, at.seat, fact.set.key) == 1
    others = (each for each in at.state.stock if each != card and not is_joker(each))
    missed = ({each, *haul} for each in others for haul in after.capture.takes(after.field - {card}, each))
    could = any(scores_with(at.game, after, at.seat, fact.set.key, haul) for haul in missed)
    return fact.card == card and Settled(at.seat, card) in events and near and could


@checks(deals.DealtWell)
def _(fact, at):
    table = at.state.table
    in_set = fact.cards <= goal_of(at.game, table, fact.seat, fact.set.key).cards
    return fact.cards <= _in_reach(table, fact.seat) and in_set and fact.held == (fact.cards <= table.hands[fact.seat])


@checks(deals.DealtPoints)
def _(fact, at):
    game, table = at.game, at.state.table
    # A field card counts for the first player who can take it.
    order, claimed, worth = sorted(table.playing, key=lambda seat: (seat - table.turn) % table.players), set(), {}
    for seat in order:
        hand = table.hands[seat]
        reach = hand.union(*map(table.matches, hand - {table.capture.wild})) - claimed
        claimed, worth[seat] = claimed | reach, card_points(game, table, reach)
    best = all(worth[fact.seat] > worth[rival] for rival in table.opponents(fact.seat))
    return best and fact.cards <= _in_reach(table, fact.seat) and card_points(game, table, fact.cards) == fact.points


def _at_stake(at, cards):
    """The flip captures these cards, or leaves one of them for a hand that has the other."""
    _, card, _, after = flip_of(at)
    held = {each for hand in after.hands for each in hand if suit_of(each) == suit_of(card)}
    return any(cards <= haul for haul in _flip_hauls(at) or [{card, each} for each in held])


@checks(stakes.SetAtStake)
def _(fact, at):
    before, card, _, after = flip_of(at)
    pile, held = before.pile(fact.seat), after.hands[fact.seat] & whole_suit(suit_of(card))
    won = [haul for haul in _flip_hauls(at) or [{card, each} for each in held] if fact.cards <= haul]
    if not fact.missing:
        made = fact.set.key in scores(at.game, before, fact.seat, pile)
        return made == fact.grows and any(scores_with(at.game, before, fact.seat, fact.set.key, haul) for haul in won)
    return any(fewest_cards(at.game, before, fact.seat, fact.set.key, pile | haul) == fact.missing for haul in won)


@checks(stakes.PointsAtStake)
def _(fact, at):
    return _at_stake(at, fact.cards) and card_points(at.game, at.state.table, fact.cards) == fact.points


@checks(stakes.FlipStrands)
def _(fact, at):
    before, _, _, after = flip_of(at)
    could = fact.other in before.hands[fact.holder] and fact.card in before.matches(fact.other)
    taken = any(fact.card in haul and not set(after.matches(fact.other)) - haul for haul in _flip_hauls(at))
    return _is_rival(at, fact.holder) and could and taken


@checks(deals.WonAsDealt)
def _(fact, at):
    result = at.state.table.results[fact.number - 1]
    return (result.ending, result.winner, result.gains[fact.seat]) == (Ending.DEALT, fact.seat, fact.points)


@checks(deals.DealtNoBright)
def _(fact, at):
    table = at.state.table
    return not (_in_reach(table, fact.seat) | table.pile(fact.seat)) & BRIGHTS


# What is never left out


def _is_fishing(game):
    return isinstance(game, FlowerGame)


def _sets_void(at):
    table = at.state.table
    return isinstance(at.game, CountingGame) and at.game.book(table).cancelled(table.piles[: table.sides])


@never_omits(_is_fishing)
def _(at, said):
    before = sum(_scored(at, pile_before(at)).values())
    scoring = any(sum(_scored(at, pile).values()) > before for pile in piles_after(at, []))
    told = any(isinstance(fact, sets.Completes | sets.Reaches | sets.Grows | counting.Cancels) for fact in said)
    return scoring and not told and not _sets_void(at) and "a set that the move completes"


def _at_large(at):
    """The cards that a rival may capture after the move: before the mover's next turn, or after a call at any time."""
    table, unseen = at.state.table, set(at.game.unseen(at.view))
    if table.phase is Phase.CALL or table.capture.wild is not None:
        return unseen
    taken = set().union(*piles_after(at, []))
    laid = {at.move.card} if isinstance(at.move, Play) and not taken and not is_joker(at.move.card) else set()
    field = table.field - taken | laid
    paired = {card for card in unseen if is_joker(card) or whole_suit(suit_of(card)) & (unseen | field) - {card}}
    return paired | {card for card in field if whole_suit(suit_of(card)) & unseen}


@never_omits(_is_fishing)
def _(at, said):
    game, table = at.game, at.state.table
    if table.phase not in (Phase.PLAY, Phase.TAKE, Phase.CALL) or any(_wins(at, pile) for pile in piles_after(at, [])):
        return None
    if at.move is Say.PUSH or (isinstance(game, CountingGame) and game.book(table).sudden is None):
        return None
    if any(isinstance(fact, OneFromWinning | Averts | calls.CallRisks | calls.WinsMatch) for fact in said):
        return None
    loose = [card for card in _at_large(at) if not NAMES[card].endswith("-2")]
    near = (
        can_win(game, table, rival, table.pile(rival) | {card}, table.pile(rival))
        for rival in table.opponents(at.seat)
        if table.held[rival] and len(table.pile(rival)) > 0
        for card in loose
    )
    return any(near) and "a rival who is one card from winning"


@never_omits(_is_fishing)
def _(at, said):
    told = any(
        isinstance(fact, calls.PlaysFor | calls.NothingToPlayFor | calls.Banks | calls.WinsMatch) for fact in said
    )
    asked = at.state.table.phase is Phase.CALL and at.move is not Say.PUSH
    return asked and not told and "the best chance that a call would play for"
