"""The check of every fact of Hiyoko."""

from dataclasses import replace
from itertools import pairwise, permutations
from types import SimpleNamespace

from cardtable.games.hiyoko import comparing, facts, sights
from cardtable.games.hiyoko.state import Play, Word
from tests.facts.checks import checks, never_omits


def _legal(game, state):
    return game.moves(game.view(state, state.table.turn))


def _after(game, state, cards):
    """The state after the mover has laid these cards, if the rules allow that."""
    for card in cards:
        assert Play(card) in _legal(game, state)
        state = game.play(state, state.table.turn, Play(card))[0]
    return state


def _is_the_plan(at, cards):
    """The move begins a run of these cards, after which the turn may end. Returns the hand that is left."""
    assert at.move == (Play(cards[0]) if cards else Word.STOP)
    ended = _after(at.game, at.state, cards)
    assert Word.STOP in _legal(at.game, ended) or not at.state.table.hands[at.seat].difference(cards)
    return at.state.table.hands[at.seat].difference(cards)


def _follows(ring, top, card):
    return any(month % 12 + 1 in ring.played(card) for month in top)


def _fewest_runs(table, hand):
    ring = table.ring

    def breaks(order):
        for place, (card, following) in enumerate(pairwise(order)):
            then = order[place + 2 : place + 3]
            one_two = table.rules.one_two and 1 in ring.played(card) and following < 4
            one_two = one_two and then and 2 in ring.played(then[0])
            yield not (_follows(ring, ring.played(card), following) or one_two)

    return min(1 + sum(breaks(order)) for order in permutations(hand))


@checks(facts.GoesOut)
def _(fact, at):
    won = _after(at.game, at.state, fact.cards).table.results[len(at.state.table.results)]
    return at.move == Play(fact.cards[0]) and won.winner == at.seat


@checks(facts.Lays)
def _(fact, at):
    """Another player sees one card at a time, and the one of a one-two can't end the turn."""
    laid = _after(at.game, at.state, fact.cards)
    return at.move == Play(fact.cards[0]) and laid.table.held[at.seat] == fact.left


@checks(facts.LeavesRuns)
def _(fact, at):
    rest = _is_the_plan(at, fact.cards)
    return _fewest_runs(at.state.table, rest) == fact.runs < len(rest)


def _hands_left(fact, at):
    """After the better move's run, and after the other's."""
    other = replace(at, move=Play(fact.other[0]) if fact.other else Word.STOP)
    return _is_the_plan(at, fact.run), _is_the_plan(other, fact.other)


@checks(comparing.FewerRuns)
def _(fact, at):
    runs, more = (_fewest_runs(at.state.table, hand) for hand in _hands_left(fact, at))
    longer = (at.view.hand.difference(run) for run in at.view.runs() if run[:1] == fact.other[:1])
    return fact.runs == runs < more == fact.more and all(
        rest and _fewest_runs(at.state.table, rest) >= more for rest in longer
    )


@checks(comparing.CostsNoRun)
def _(fact, at):
    runs, otherwise = (_fewest_runs(at.state.table, hand) for hand in _hands_left(fact, at))
    return not fact.run and fact.other and runs == otherwise


@checks(comparing.KeepsEasier)
def _(fact, at):
    (left, rest), table = _hands_left(fact, at), at.state.table
    hidden = {*at.state.stock, *table.hands[1 - at.seat]} - table.seen
    leads = tuple(sum(_follows(table.ring, table.ring.flipped(each), card) for each in hidden) for card in fact.kept)
    return (*(left - rest), *(rest - left)) == fact.kept and leads == fact.leads and leads[0] > leads[1]


@checks(sights.Sheds)
def _(fact, at):
    bound = all(isinstance(move, Play) for move in _legal(at.game, at.state))
    began = (at.state.table.laid > 0) == fact.carries_on and (fact.carries_on or bound)
    return at.move == Play(fact.card) and began and at.after.table.held[fact.seat] == fact.left


@checks(sights.HasNoWild)
def _(fact, at):
    table = at.state.table
    return at.move is Word.PASS and all(len(table.ring.played(card)) == 1 for card in table.hands[fact.seat])


@checks(comparing.HarderTop)
def _(fact, at):
    tops = tuple(run[-1] if run else at.state.table.pile[-1] for run in (fact.run, fact.other))
    counts = tuple(len(_could_follow(at, SimpleNamespace(card=top, rival=fact.rival))) for top in tops)
    assert fact.wild == ([len(at.state.table.ring.played(top)) > 1 for top in tops] == [False, True])
    return _hands_left(fact, at) and (tops, counts) == (fact.tops, fact.counts) and counts[0] < counts[1]


@checks(comparing.ShedsTwin)
def _(fact, at):
    (left, rest), ring = _hands_left(fact, at), at.state.table.ring
    twin = any(ring.played(card) == {fact.month} for card in left)
    return fact.card in rest - left and ring.played(fact.card) == {fact.month} and twin


@checks(sights.MustPass)
def _(fact, at):
    table = at.after.table
    return (fact.seat, fact.card) == (table.turn, table.pile[-1]) and _legal(at.game, at.after) == [Word.PASS]


@checks(sights.Flipped)
def _(fact, at):
    return fact.card == at.after.table.pile[-1] and at.after.table.flipped


@checks(facts.ShedsHardCard)
def _(fact, at):
    ring = at.state.table.ring
    leading = sum(_follows(ring, ring.flipped(card), fact.card) for card in ring.cards)
    shed = fact.card in at.state.table.hands[at.seat] - _is_the_plan(at, fact.cards)
    return shed and ring.played(fact.card) == {fact.month} and leading * 6 < len(ring.cards)


@checks(facts.KeepsWild)
def _(fact, at):
    return fact.wild in _is_the_plan(at, fact.cards) and len(at.state.table.ring.played(fact.wild)) > 1


@checks(facts.KeepsLead)
def _(fact, at):
    ring = at.state.table.ring
    return {fact.card, fact.other} <= _is_the_plan(at, ()) and _follows(ring, ring.played(fact.card), fact.other)


@checks(facts.HoldsBack)
def _(fact, at):
    return fact.card in _is_the_plan(at, ()) and any(fact.card in run for run in at.view.runs())


@checks(facts.NothingFollows)
def _(fact, at):
    return fact.card == at.state.table.pile[-1] and _legal(at.game, at.state) == [at.move] and isinstance(at.move, Word)


def _may_end_on(at, card):
    if at.move is Word.STOP:
        return card == at.state.table.pile[-1]
    return any((run[0], run[-1]) == (at.move.card, card) for run in at.view.runs())


def _could_follow(at, fact):
    """The cards that follow, and that the rival could hold for all that the mover knows."""
    table = at.state.table
    ring, hidden = table.ring, {*at.state.stock, *table.hands[fact.rival]} - table.seen
    return {
        card
        for card in hidden
        if _follows(ring, ring.played(fact.card), card) and not ring.played(card) & table.lacks[fact.rival]
    }


@checks(facts.Blocks)
def _(fact, at):
    table = at.state.table
    top = table.ring.played(fact.card)
    passed = all(month % 12 + 1 in table.lacks[fact.rival] for month in top)
    stuck = not any(_follows(table.ring, top, card) for card in table.hands[fact.rival])
    return _may_end_on(at, fact.card) and stuck and not _could_follow(at, fact) and fact.passed == passed


@checks(facts.Followers)
def _(fact, at):
    return _may_end_on(at, fact.card) and fact.rival != at.seat and len(_could_follow(at, fact)) == fact.count


@checks(facts.CardsLeft)
def _(fact, at):
    table = at.after.table if at.source == "seen" else at.state.table
    return fact.seat != at.reader and len(table.hands[fact.seat]) == fact.count


@checks(sights.Lacks)
def _(fact, at):
    table = at.state.table
    return at.move is Word.PASS and not any(table.ring.played(card) & {*fact.months} for card in table.hands[at.seat])


@checks(sights.SpendsWild)
def _(fact, at):
    return at.move == Play(fact.card) and len(at.state.table.ring.played(fact.card)) >= 9


@checks(sights.CanFollow)
def _(fact, at):
    table = at.after.table
    theirs = replace(at.after, table=table._replace(turn=fact.seat))
    won = len(_after(at.game, theirs, fact.cards).table.results) > len(table.results)
    return fact.top == table.pile[-1] and won == fact.goes_out


@checks(sights.Awaits)
def _(fact, at):
    theirs = at.game.play(at.after, at.seat, Word.STOP)[0]
    assert (fact.seat, fact.top) == (theirs.table.turn, theirs.table.pile[-1])
    won = len(_after(at.game, theirs, fact.cards).table.results) > len(theirs.table.results)
    return won == fact.goes_out and bool(fact.cards) == (_legal(at.game, theirs) != [Word.PASS])


@checks(sights.DealtRuns)
def _(fact, at):
    return _fewest_runs(at.state.table, at.state.table.hands[fact.seat]) == fact.runs


@checks(sights.DealtWild)
def _(fact, at):
    table = at.state.table
    return {*fact.cards} == {card for card in table.hands[fact.seat] if len(table.ring.played(card)) > 1}


@never_omits(lambda game: game.name == "hiyoko")
def _(at, said):
    hand, kinds = at.view.hand, {type(fact) for fact in said}
    if any(Play(run[0]) == at.move and len(run) == len(hand) for run in at.view.runs()):
        return facts.GoesOut not in kinds and "a run that wins the round"
    choice = len(
        {getattr(move, "card", None) is None or at.view.ring.played(move.card) for move in _legal(at.game, at.state)}
    )
    return choice > 1 and at.view.held[1 - at.seat] == 1 and facts.CardsLeft not in kinds and "a rival with one card"
