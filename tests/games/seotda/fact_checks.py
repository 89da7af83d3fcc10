"""Checks of Seotda's facts, by the readable rules."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from cardtable.games.seotda.coach import bet_facts, hand_facts, rival_facts
from cardtable.games.seotda.coach.hand_facts import Count
from cardtable.games.seotda.rules.game import GAME
from cardtable.games.seotda.rules.hands import ALL, CARDS, HANDS, SPECIALS, hand_of, judge
from cardtable.games.seotda.rules.state import Form, Phase, Showdown, Word
from cardtable.games.seotda.rules.street import CARRIED, RAISES, STREETS
from cardtable.kits.betting.rules.state import Move
from tests.facts.checks import checks, never_omits
from tests.kits.betting.fact_checks import after_move


def own_cards(at):
    return at.state.table.cards(at.seat)


def playable(cards, rules):
    return {hand_of(pair, rules).key for pair in combinations(cards, 2)}


def rivals(at):
    return [seat for seat in range(at.view.players) if seat != at.seat and seat not in at.view.out]


@lru_cache(maxsize=32)
def meetings(view, key, rival):
    """For each hand that the rival could hold: 1 if it can win, -1 if it must lose, and otherwise 0."""
    seen = {laid.card for hand in view.hands for laid in hand}
    hidden = sum(laid.card is None for laid in view.hands[rival])
    scores = {(1,): 1, (0,): -1}
    against = {other: scores.get(tuple(judge([ALL[key], ALL[other]], view.rules) or ()), 0) for other in ALL}
    holdings = combinations([card for card in CARDS if card not in seen], hidden)
    return [max(against[other] for other in playable([*view.cards(rival), *each], view.rules)) for each in holdings]


def partners(card, rules):
    return sum(hand_of([card, other], rules).value >= 10 for other in CARDS if other != card)


def duels(at):
    """The meetings with each rival, for each pair that the mover might play."""
    keys, seats = playable(own_cards(at), at.view.rules), {tuple(at.view.cards(seat)): seat for seat in rivals(at)}
    highest = max(ALL[key].value for key in keys)
    keys = [key for key in keys if ALL[key].value == highest or key in SPECIALS]
    return [meetings(at.view, key, seat) for key in keys for seat in seats.values()]


def losing_shares(at):
    """A new deal is half a loss."""
    return [(1 + fmean(duel)) / 2 for duel in duels(at)]


def mostly_lost(duel):
    return duel.count(1) > max(duel.count(0), duel.count(-1))


def is_strong(at):
    cards = own_cards(at)
    return partners(cards[0], at.view.rules) >= 4 if len(cards) == 1 else min(losing_shares(at)) <= 0.35


def offered(at):
    return [move.word for move in GAME.moves(GAME.view(at.state, at.seat))]


def cost(at, move=None):
    _, events = GAME.play(at.state, at.seat, move or at.move)
    return events[0].table.staked(at.seat) - at.state.table.staked(at.seat)


def costs(at):
    return [cost(at, Move(word)) for word in offered(at)]


def pot_with_call(at):
    table = GAME.play(at.state, at.seat, Move(Word.CALL))[1][0].table
    bets = [table.staked(seat) - table.staked(seat, CARRIED) for seat in range(table.players)]
    return table.staked(place=CARRIED) + sum(min(bet, bets[at.seat]) for bet in bets)


def raises_for(fact, at):
    return at.move.word in RAISES and fact.cost == cost(at)


def raises_with(fact, at):
    return raises_for(fact, at) and fact.hand in playable(own_cards(at), at.view.rules)


def earlier_words(at, seat):
    """Each of its bets in the finished rounds, with how many raises that street had seen."""
    for result in at.view.results:
        for place, act in enumerate(result.acts):
            if act.seat == seat and act.phase in STREETS:
                before = [each for each in result.acts[:place] if each.phase is act.phase]
                yield act.move.word, sum(each.move.word in RAISES for each in before)


def answers_to_bets(at, seat):
    return [word for word, raises in earlier_words(at, seat) if raises]


@checks(hand_facts.Unbeatable)
def _(fact, at):
    final = at.view.phase is Phase.SECOND or at.view.rules.form is Form.STRAIGHT
    safe = all(1 not in meetings(at.view, fact.hand, seat) for seat in rivals(at))
    return final and safe and fact.hand in playable(own_cards(at), at.view.rules)


@checks(hand_facts.Compares)
def _(fact, at):
    met = meetings(at.view, fact.hand, fact.seat)
    count = met.count(-1 if fact.what in (Count.WORSE, Count.OUTBET) else 1)
    raised = any(act.seat == fact.seat and act.move.word in RAISES for act in at.view.acts)
    assert fact.what is not Count.OUTBET or (raised and 1 in met)
    few = fact.what is not Count.FEW_BETTER or count <= len(met) / 4
    held = fact.hand in playable(own_cards(at), at.view.rules) and fact.seat in rivals(at)
    return held and few and (fact.count, fact.possible) == (count, len(met))


@checks(hand_facts.Starts)
def _(fact, at):
    return own_cards(at) == [fact.card] and fact.partners == partners(fact.card, at.view.rules)


@checks(hand_facts.Special)
def _(fact, at):
    rules, own = at.view.rules, ALL[fact.hand]
    beaten = {hand.value for hand in HANDS.values() if hand.value > own.value and judge([own, hand], rules) == [0]}
    again = max((hand.value for hand in HANDS.values() if judge([own, hand], rules) is None), default=None)
    said = {
        "ttaengjabi": (set(range(16, 25)), None, 0),
        "amhaeng-eosa": ({26, 27}, None, 1),
        "gusa": (set(), 15, 3),
        "meong-gusa": (set(), 15 + fact.up_to, 3),
    }
    return fact.hand in playable(own_cards(at), rules) and said[fact.hand] == (beaten, again, own.value)


@checks(hand_facts.Crowd)
def _(fact, at):
    return fact.rivals == len(rivals(at)) > 1


@checks(hand_facts.Represents)
def _(fact, at):
    public = GAME.view(at.state, None)
    on_show = {card for seat in range(public.players) for card in public.cards(seat)} | {fact.card}
    shown = own_cards(at)[at.move.numbers[0]] if at.move.numbers else public.cards(at.seat)[0]
    possible = {hand_of([shown, other], public.rules).key for other in CARDS if other not in on_show}
    return fact.card == shown and fact.hand in possible


@checks(hand_facts.Makes)
def _(fact, at):
    rules, cards = at.view.rules, own_cards(at)
    highest = all(ALL[key].value <= ALL[fact.hand].value for key in playable(cards, rules))
    used = fact.cards == tuple(cards[place] for place in at.move.numbers)
    return used and hand_of(fact.cards, rules).key == fact.hand and fact.highest == highest


@checks(hand_facts.Receives)
def _(fact, at):
    table = at.after.table if at.move else at.state.table
    cards = table.cards(fact.seat)
    new = not at.move or fact.card not in at.state.table.cards(fact.seat)
    return new and cards[-1] == fact.card and fact.hand in (playable(cards, table.rules) or {None})


@checks(hand_facts.Opposes)
def _(fact, at):
    table = at.after.table if at.move else at.state.table
    seats = table.order(at.reader)
    hands = [hand_of(table.cards(seat), table.rules) for seat in seats]
    winners = {seats[place] for place in judge(hands, table.rules)}
    return hands[seats.index(fact.seat)].key == fact.hand and (
        fact.seat in winners if fact.ahead else winners == {at.reader}
    )


@checks(hand_facts.DealtAgain)
def _(fact, at):
    return any(event.kind is (Showdown.REMATCH if fact.tied else Showdown.REDEAL) for event in at.outcome[1])


@checks(bet_facts.Free)
def _(fact, at):
    return at.move.word is Word.CHECK and not cost(at)


@checks(bet_facts.Traps)
def _(fact, at):
    after = at.after.table
    return at.move.word is Word.CHECK and is_strong(at) and (after.round, after.phase) == (at.view.round, at.view.phase)


@checks(bet_facts.Meek)
def _(fact, at):
    return at.move.word is (Word.CALL if fact.calls else Word.CHECK) and Word.HALF in offered(at) and is_strong(at)


@checks(bet_facts.Price)
def _(fact, at):
    assert fact.enough in (None, *playable(own_cards(at), at.view.rules))
    return at.move.word is Word.CALL and (fact.cost, fact.pot) == (cost(at), pot_with_call(at))


@checks(bet_facts.Saves)
def _(fact, at):
    return at.move.word is Word.DIE and fact.cost == cost(at, Move(Word.CALL))


@checks(bet_facts.GivesUp)
def _(fact, at):
    call = cost(at, Move(Word.CALL))
    return at.move.word is Word.DIE and (fact.cost, fact.pot) == (call, pot_with_call(at) - call)


@checks(bet_facts.Charges)
def _(fact, at):
    return raises_with(fact, at) and is_strong(at) and fact.largest == (fact.cost == max(costs(at)))


@checks(bet_facts.TooCheap)
def _(fact, at):
    return raises_for(fact, at) and is_strong(at) and fact.cost < max(costs(at))


@checks(bet_facts.Presses)
def _(fact, at):
    to_come = at.view.phase is Phase.FIRST and at.view.rules.form is not Form.STRAIGHT
    can_fold = all(at.view.staked(seat) < at.view.chips[seat] for seat in rivals(at))
    assert fact.pot == at.view.staked()
    return raises_with(fact, at) and can_fold and (to_come or not all(map(mostly_lost, duels(at))))


@checks(bet_facts.BetsEarly)
def _(fact, at):
    least = (fact.least, fact.partners) == (fact.cost <= at.view.rules.ante, partners(fact.card, at.view.rules))
    return raises_for(fact, at) and own_cards(at) == [fact.card] and fact.good == is_strong(at) and least


@checks(bet_facts.Bluff)
def _(fact, at):
    folding = all(at.view.staked(seat) < at.view.chips[seat] for seat in rivals(at))
    return raises_with(fact, at) and folding and fact.pot == at.view.staked() and any(map(mostly_lost, duels(at)))


@checks(bet_facts.SidePot)
def _(fact, at):
    return raises_for(fact, at) and any(at.view.staked(seat) == at.view.chips[seat] for seat in rivals(at))


@checks(bet_facts.Overplays)
def _(fact, at):
    shares = [] if len(own_cards(at)) == 1 else losing_shares(at)
    return raises_for(fact, at) and (
        not shares or (max(shares) > fact.bluff / 2 and (min(shares) < 0.5 or not fact.strong))
    )


@checks(rival_facts.Raised)
def _(fact, at):
    raises = [act for act in at.view.acts if act.seat == fact.seat and act.move.word in RAISES]
    return fact.seat in rivals(at) and fact.times == len(raises) > 0


@checks(rival_facts.Loose)
def _(fact, at):
    words = list(earlier_words(at, fact.seat))
    raises, checked = sum(word in RAISES for word, _ in words), sum(word is Word.CHECK for word, _ in words)
    open_to_raising = sum(count < at.view.rules.raises for _, count in words)
    return fact.raises == raises > fact.chances / 2 and raises + checked <= fact.chances <= open_to_raising


@checks(rival_facts.Answers)
def _(fact, at):
    words = [word for word, _ in earlier_words(at, fact.seat)]
    folds, calls = words.count(Word.DIE), words.count(Word.CALL)
    return at.move.word is Word.CHECK and fact.folds == folds and folds + calls <= fact.bets <= len(words)


@checks(rival_facts.Timid)
def _(fact, at):
    words = answers_to_bets(at, fact.seat)
    return (fact.folds, fact.bets) == (words.count(Word.DIE), len(words)) and 2 * fact.folds > fact.bets


@checks(rival_facts.Stubborn)
def _(fact, at):
    words = answers_to_bets(at, fact.seat)
    return (fact.stays, fact.bets) == (len(words) - words.count(Word.DIE), len(words)) and fact.stays > 0.8 * fact.bets


@checks(rival_facts.Claims)
def _(fact, at):
    assert fact.one_card == (len(own_cards(at)) == 1)
    return raises_for(fact, at) and (fact.seat, fact.pot) == (at.seat, at.view.staked())


@checks(rival_facts.AllIn)
def _(fact, at):
    return after_move(at).staked(fact.seat) == at.view.chips[fact.seat]


@checks(rival_facts.Stays)
def _(fact, at):
    passive = at.move.word in (Word.CHECK, Word.CALL) and (fact.seat, fact.cost) == (at.seat, cost(at))
    assert fact.early == (len(at.state.table.hands[at.seat]) < (3 if at.view.rules.form is Form.THREE_CARD else 2))
    words = {act.move.word for act in at.view.acts if act.seat == at.seat}
    assert fact.raised == bool(words - {Word.CHECK, Word.CALL, Word.PPING} & set(RAISES))
    assert fact.cost < fact.pot <= at.view.staked() + fact.cost
    return passive and fact.could_raise == (Word.HALF in offered(at)) and (fact.cost or fact.could_raise)


@checks(rival_facts.ShowsDown)
def _(fact, at):
    names = [ALL[key].term.name for key in playable(own_cards(at), at.view.rules)]
    ended = len(at.after.table.results) > len(at.state.table.results)
    return at.move.word in (Word.CHECK, Word.CALL) and fact.cost == cost(at) and fact.hand in names and ended


@checks(hand_facts.MayImprove)
def _(fact, at):
    return own_cards(at) == [fact.card] and at.move.word is Word.CALL


@checks(rival_facts.Leaves)
def _(fact, at):
    said = fact.seat, fact.paid, fact.cost
    assert fact.pot == pot_with_call(replace(at, move=Move(Word.CALL)))
    return at.move.word is Word.DIE and said == (at.seat, at.view.staked(at.seat), cost(at, Move(Word.CALL)))


def bought_in(at):
    """The price, the pot and the number of players, if the mover buys in."""
    table = GAME.play(at.state, at.seat, Move(Word.BUY))[1][0].table
    return cost(at, Move(Word.BUY)), table.staked(), table.players - len(table.out)


@checks(bet_facts.BuysIn)
def _(fact, at):
    return at.move.word is Word.BUY and (fact.cost, fact.pot, fact.players) == bought_in(at)


@checks(bet_facts.StaysOut)
def _(fact, at):
    price, pot, players = bought_in(at)
    return at.move.word is Word.PASS and fact.cost == price and abs(fact.share - pot / players) <= 0.5


@never_omits(lambda game: game is GAME)
def _(at, said):
    cards, kinds = own_cards(at), set(map(type, said))
    if at.view.phase not in STREETS or len(cards) != 2:
        return None
    hand = hand_of(cards, at.view.rules)
    if hand.key in SPECIALS and hand_facts.Special not in kinds:
        return "the special hand"
    best = hand.key == "gwangttaeng-38" and at.view.rules.form is not Form.THREE_CARD
    return "the best hand" if best and at.move.word is not Word.DIE and hand_facts.Unbeatable not in kinds else None
