"""The check of every fact that only Go-Stop has."""

from dataclasses import replace

from cardtable.games.gostop.coach import facts, online
from cardtable.games.gostop.coach.reading import RivalsShort
from cardtable.games.gostop.rules.events import DoubleCapture, Feat, Stole, Stuck
from cardtable.games.gostop.rules.moves import Bomb, Say, Shake
from cardtable.games.gostop.rules.scoring import junk_value
from cardtable.games.gostop.rules.settlement import settle, short_of_junk
from cardtable.games.gostop.rules.tally import tally, threshold
from cardtable.kits.fishing.rules.events import Called, Captured, Paid, Played, Shown
from cardtable.kits.fishing.rules.moves import Call, Play
from cardtable.kits.fishing.rules.state import Phase
from cardtable.kits.flowers.cards import BRIGHTS, CUP, JOKERS, JUNK, suit_counts, suit_of, whole_suit
from tests.facts.checks import checks, never_omits
from tests.kits.fishing.facts import (
    amount_of,
    chooses,
    flip_of,
    lays_down,
    pile_before,
    piles_after,
    round_gain,
    set_total,
    with_pile,
)


def _factor(table, seat, key):
    return dict(settle(table, seat).factors).get(key, 1)


def _shows(fact, at):
    return Shown(at.seat, tuple(sorted(fact.cards)), "shake") in at.outcome[1] and len(fact.cards) == 3


@checks(facts.ForgoesShake)
def _(fact, at):
    shake = Shake(suit_of(at.move.card))
    left = len(at.state.table.hands[at.seat] & whole_suit(shake.suit)) - 1
    return at.move.card in fact.cards and not at.game.refusal(at.view, shake) and left == 2


@checks(facts.Shakes)
def _(fact, at):
    before, after = at.state.table, at.after.table
    doubles = _factor(after, at.seat, "shake") == 2 * _factor(before, at.seat, "shake")
    return at.move == Shake(suit_of(min(fact.cards))) and doubles and after.turns == before.turns


@checks(facts.ShowsHand)
def _(fact, at):
    return _shows(fact, at)


@checks(facts.Bombs)
def _(fact, at):
    before, played = at.state.table, at.outcome[1][0]
    doubles = _factor(before.after(played), at.seat, "bomb") == 2 * _factor(before, at.seat, "bomb")
    taken = any(isinstance(event, Captured) and {*event.cards, *event.taken} == fact.cards for event in at.outcome[1])
    return isinstance(at.move, Bomb) and isinstance(played, Played) and doubles and taken


@checks(facts.Steals)
def _(fact, at):
    """The steal waits if the flip has a choice to make."""
    state, events = at.outcome
    while state.table.pending:
        state, more = at.game.play(state, at.seat, at.game.moves(at.game.view(state, at.seat))[0])
        events += more
    whole = whole_suit(fact.suit) <= pile_before(at).union(*piles_after(at, []))
    return whole and fact.cards <= {event.card for event in events if isinstance(event, Stole)}


def _goes_on(at):
    return (at.after.table.turn, at.after.table.turns) == (at.seat, at.state.table.turns) and not at.after.table.flipped


@checks(facts.LaysJoker)
def _(fact, at):
    kept = at.move == Play(fact.card) and Captured(at.seat, (fact.card,), ()) in at.outcome[1]
    table = at.state.table
    draws = len(at.after.table.hands[at.seat]) == len(table.hands[at.seat]) and at.after.table.round == table.round
    return kept and fact.junk == junk_value(fact.card, table.options) and fact.draws == draws


@checks(facts.DealtJokers)
def _(fact, at):
    table = at.state.table
    own = fact.cards <= (table.hands[fact.seat] | table.pile(fact.seat)) & set(JOKERS)
    return own and fact.junk == amount_of(at.game, table, fact.seat, "junk", fact.cards)


@checks(facts.CashesJoker)
def _(fact, at):
    paid = [event.changes[at.seat] for event in at.outcome[1] if isinstance(event, Paid)]
    return at.move == Play(fact.card) and paid == [fact.points] and _goes_on(at)


@checks(facts.EscapesGwangBak)
def _(fact, at):
    first = fact.card in BRIGHTS and not pile_before(at) & BRIGHTS and piles_after(at, [fact.card])
    return at.state.table.options["baks"] and first and fact.rival in at.state.table.opponents(at.seat)


@checks(facts.EscapesPiBak)
def _(fact, at):
    table = at.state.table
    short = [short_of_junk(with_pile(table, at.seat, pile), at.seat) for pile in piles_after(at, fact.cards)]
    was_short = short_of_junk(with_pile(table, at.seat, pile_before(at)), at.seat)
    return table.options["baks"] and was_short and not all(short) and fact.rival in table.opponents(at.seat)


@checks(facts.PrefersJunk)
def _(fact, at):
    table = with_pile(at.state.table, at.seat, pile_before(at))
    only_one = fact.card in JUNK | {CUP} and fact.other not in JUNK | {CUP}
    return chooses(at, fact) and only_one and table.options["baks"] and short_of_junk(table, at.seat)


@checks(facts.GoPays)
def _(fact, at):
    before, after = settle(at.state.table, at.seat), settle(at.after.table, at.seat)
    doubled = dict(after.factors).get("many-goes", 1) == 2 * dict(before.factors).get("many-goes", 1)
    return dict(after.bonuses)["goes"] == fact.number and doubled == (fact.number >= 3)


@checks(facts.GoBak)
def _(fact, at):
    after = at.after.table
    shares = [share for rival in after.opponents(at.seat) for share in settle(after, rival).shares]
    return all("go-bak" in share.notes for share in shares if share.seat == at.seat) and any(after.past(Called))


@checks(facts.CatchesBak)
def _(fact, at):
    shares = settle(at.state.table, at.seat).shares
    return at.move is Call.STOP and any(share.seat == fact.rival and fact.bak.key in share.notes for share in shares)


@checks(facts.CountsCup)
def _(fact, at):
    table = at.state.table.after(at.outcome[1][0])
    chosen = tally(table, at.seat).cup_as_junk == (fact.key == "junk")
    return chosen and amount_of(at.game, table, at.seat, fact.key, table.pile(at.seat)) == fact.amount


@checks(facts.Presides)
def _(fact, at):
    return at.move is Say.PRESIDENT and fact.cards <= at.state.table.hands[at.seat] and fact.points == round_gain(at)


@checks(facts.KeepsMonth)
def _(fact, at):
    hand = at.state.table.hands[at.seat]
    return at.move is Say.PLAY_ON and fact.cards <= hand and len(fact.cards) == 4 * (4 in suit_counts(hand))


@checks(facts.Ppeok)
def _(fact, at):
    fourth = whole_suit(suit_of(min(fact.cards))) - fact.cards
    held = fact.holder is None or fourth <= at.state.table.hands[fact.holder]
    return held and any(isinstance(event, Stuck) and set(event.cards) == fact.cards for event in at.outcome[1])


@checks(facts.WinsCup)
def _(fact, at):
    return piles_after(at, [CUP]) and junk_value(CUP, at.state.table.options) == 2


@checks(facts.FlipArms)
def _(fact, at):
    table, suit = at.after.table, suit_of(fact.card)
    held = whole_suit(suit) - table.hands[fact.holder] == {fact.card} and fact.card == flip_of(at)[1]
    return held and Bomb(suit) in at.game.moves(at.game.view(at.after, fact.holder))


@checks(facts.FlipLetsStop)
def _(fact, at):
    may_stop = Call.STOP in at.game.moves(at.game.view(at.after, fact.seat))
    return may_stop and fact.points == set_total(at.game, at.after.table, fact.seat)


@checks(facts.JokerFirst)
def _(fact, at):
    after = at.after.table
    ended = after.round != at.state.table.round or after.over
    return at.move.card in JOKERS and (ended or (after.turn == at.seat and fact.card in after.hands[at.seat]))


@checks(facts.FlipSteals)
def _(fact, at):
    _, card, events, _ = flip_of(at)
    earned = any(isinstance(event, Feat) and event.key == fact.feat.key for event in events)
    return card == fact.card and earned and any(isinstance(event, Stole) for event in events)


@checks(RivalsShort)
def _(fact, at):
    table = at.state.table
    most = max(set_total(at.game, table, rival) for rival in table.opponents(at.seat))
    alone = fact.rival is None or tuple(table.opponents(at.seat)) == (fact.rival,)
    return (fact.most, fact.needed) == (most, threshold(table)) and alone


def _to_the_end_of_the_turn(at, state):
    state, events = at.game.play(state, at.seat, at.move)
    while state.table.phase is Phase.TAKE:
        state, more = at.game.play(state, at.seat, at.game.moves(at.game.view(state, at.seat))[0])
        events += more
    return events


@checks(online.BombsPair)
def _(fact, at):
    before, played = at.state.table, at.outcome[1][0]
    flips = tally(before.after(played), at.seat).flips - tally(before, at.seat).flips
    taken = any(isinstance(event, Captured) and {*event.cards, *event.taken} == fact.cards for event in at.outcome[1])
    return len(played.cards) == 2 and flips == 1 and taken


def _doubles(at, card, owner):
    table = at.state.table
    pile = table.piles[owner] - {card}
    without, held = (_factor(with_pile(table, owner, each), owner, "mission-cards") for each in (pile, pile | {card}))
    return held == 2 * without


@checks(online.TakesMission)
def _(fact, at):
    """Some are captured. Any others are stolen, unless a ppeok undoes it all."""
    events = _to_the_end_of_the_turn(at, at.state)
    stolen = {event.card for event in events if isinstance(event, Stole)}
    return piles_after(at, fact.cards - stolen) and all(_doubles(at, card, at.seat) for card in fact.cards)


@checks(online.LaysMission)
def _(fact, at):
    return lays_down(at, fact.card) and all(_doubles(at, fact.card, seat) for seat in at.state.table.playing)


@checks(online.MayCaptureTwice)
def _(fact, at):
    """Some card that the mover can't see would do it, if it were on top of the stock."""
    table = at.state.table
    turns = (
        _to_the_end_of_the_turn(at, replace(at.state, stock=(top, *at.state.stock))) for top in at.game.unseen(at.view)
    )
    raised = _factor(table.after(DoubleCapture(at.seat)), at.seat, "double-captures")
    return (
        at.move == Play(fact.card) and raised == fact.factor and any(DoubleCapture(at.seat) in turn for turn in turns)
    )


def _stopped(at):
    return replace(at, move=Call.STOP)


@checks(online.PushesWin)
def _(fact, at):
    after = at.after.table
    raised = after.round > at.state.table.round + 1 or _factor(after, at.seat, "push") == fact.factor
    return at.move is Say.PUSH and round_gain(at) == 0 and fact.points == round_gain(_stopped(at)) and raised


@checks(online.WinFallsShort)
def _(fact, at):
    table = at.state.table
    gains = _stopped(at).after.table.results[table.round].gains
    scores = [score - so_far + gain for score, so_far, gain in zip(table.scores, table.gains, gains, strict=True)]
    return at.move is Say.PUSH and fact.behind == max(scores) - scores[at.seat] > 0


@checks(online.CollectsWin)
def _(fact, at):
    return at.move is Call.STOP and fact.points == round_gain(at) and Say.PUSH in at.game.choices(at.state.table)


@never_omits(lambda game: game.name == "gostop")
def _(at, said):
    return (
        at.move is Say.PUSH and not any(isinstance(fact, online.PushesWin) for fact in said) and "what a push gives up"
    )
