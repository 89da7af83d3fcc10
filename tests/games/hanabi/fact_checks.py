"""Each of Hanabi's facts, checked against the real cards with plain lists of faces."""

from collections import Counter
from dataclasses import replace
from itertools import product

from cardtable.core.bot import LEVELS
from cardtable.games.hanabi.bots.imagining import opinion_of
from cardtable.games.hanabi.coach import clue_facts, facts
from cardtable.games.hanabi.rules.model import Clue, Clued, Discard, Play, Played
from tests.facts.checks import checks, never_omits


def fits(table, face):
    return table.stacks[face.slot] == face.rank - 1


def left(table, face):
    return face.copies - sum(gone == face for _, gone in table.discards)


def needed(table, face):
    ranks = range(table.stacks[face.slot] + 1, face.rank + 1)
    return bool(ranks) and all(left(table, table.rules.suit_set.face(face.suit, rank)) for rank in ranks)


def last_copy(table, face):
    return needed(table, face) and left(table, face) == 1


def clued(table, card):
    return any(isinstance(action, Clued) and card in action.touched for action in table.history)


def by_clues(table, card):
    marks = table.marks[card] if card < table.drawn else None
    heard = [(hint, True) for hint in marks.positive] + [(hint, False) for hint in marks.negative] if marks else []
    return [face for face in table.rules.suit_set.faces if all(face.matches(hint) == hit for hint, hit in heard)]


def always(at, card, holds):
    """Whether it holds of the card however the mover's hand is filled from the cards that the mover can't see."""
    table, hand = at.state.table, at.state.table.hands[at.seat]
    if card not in hand:
        return all(map(holds, by_clues(table, card)))
    unseen = Counter(at.state.deck[each] for each in (*hand, *range(table.drawn, len(at.state.deck))))
    others = [[face for face in by_clues(table, other) if unseen[face]] for other in hand if other != card]
    against = [face for face in by_clues(table, card) if unseen[face] and not holds(face)]
    return not any(Counter(filling) <= unseen for filling in product(against, *others))


def succeeds(at, face):
    table, stack = at.state.table, at.move.stack
    return fits(table, face) and (not table.rules.name_stack or stack == (face.suit if face.rank > 1 else None))


def unclued(table, seat):
    return [card for card in table.hands[seat] if not clued(table, card)]


def in_sight(at):
    return [card for seat, hand in enumerate(at.state.table.hands) if seat != at.seat for card in hand]


def named_truly(card, at):
    hand = next((hand for hand in at.state.table.hands if card.number in hand), ())
    if card.face is not None:
        return card.face == at.state.deck[card.number]
    return card.place is None if not hand else hand[-card.place] == card.number


def is_moved(fact, at, kind):
    return isinstance(at.move, kind) and at.move.card == fact.card.number and named_truly(fact.card, at)


def focus(table, clue):
    loose = unclued(table, clue.to)
    if loose and loose[0] in clue.touched:
        return loose[0]
    return ([card for card in loose if card in clue.touched] or clue.touched)[-1]


def pace(table):
    best = sum(table.stacks) + sum(needed(table, face) for face in table.rules.suit_set.faces)
    return sum(table.stacks) + table.deck_left + table.rules.players - best


def real_belief(at, state, seat, card):
    """What the network in that seat believes, with every other hand in its sight."""
    beliefs = opinion_of(at.game.view(state, seat), at.company).beliefs
    return beliefs[0, state.table.hands[seat].index(card), 0]


# Plays


@checks(facts.Sure)
def _(fact, at):
    by_clues_alone = all(succeeds(at, face) for face in by_clues(at.state.table, fact.card.number))
    proved = always(at, fact.card.number, lambda face: succeeds(at, face))
    known = fact.known is None or list(by_clues(at.state.table, fact.card.number)) == [fact.known]
    return is_moved(fact, at, Play) and proved and fact.by_clues_alone == by_clues_alone and known


@checks(facts.FreePoint)
def _(fact, at):
    before, after = at.state.table, at.after.table
    sure = isinstance(at.move, Play) and always(at, at.move.card, lambda face: succeeds(at, face))
    return sure and sum(after.stacks) == sum(before.stacks) + 1 and after.tokens >= before.tokens


@checks(facts.Called)
def _(fact, at):
    table, card = at.after.table if isinstance(at.move, Clue) else at.state.table, fact.card.number
    given = any(isinstance(each, Clued) and each.hint == fact.hint and card in each.touched for each in table.history)
    return given and named_truly(fact.card, at) and any(fits(table, face) for face in by_clues(table, card))


@checks(facts.Answers)
def _(fact, at):
    table, card = at.state.table, fact.card.number
    marked = [other for hand in table.hands for other in hand if other != card and clued(table, other)]
    leads_on = any(
        succeeds(at, link) and later.suit == link.suit and later.rank > link.rank
        for link in by_clues(table, card)
        for other in marked
        for later in by_clues(table, other)
    )
    return is_moved(fact, at, Play) and fact.blind != clued(table, card) and leads_on


@checks(facts.MayFit)
def _(fact, at):
    state = at.after if isinstance(at.move, Clue) else at.state
    open_question = len({fits(state.table, face) for face in by_clues(state.table, fact.card.number)}) == 2
    if fact.counted:
        table, card = state.table, fact.card.number
        unseen = (state.deck[each] for each in (*table.hands[at.reader], *range(table.drawn, len(state.deck))))
        could_be = [succeeds(at, face) for face in unseen if face in by_clues(table, card)]
        near = not clued(table, card) and abs(sum(could_be) / len(could_be) - fact.chance) < 1e-9
    else:
        near = abs(real_belief(at, state, at.reader, fact.card.number) - fact.chance) <= 0.05
    return named_truly(fact.card, at) and near and (open_question or state.table.rules.name_stack)


@checks(facts.Believed)
def _(fact, at):
    near = abs(real_belief(at, at.state, at.seat, fact.card.number) - fact.chance) <= 0.25
    return is_moved(fact, at, Play) and fact.seat == at.seat and at.company[at.seat] in LEVELS and near


@checks(facts.MayWait)
def _(fact, at):
    table, card = at.state.table, fact.card.number
    later = any(needed(table, face) and not fits(table, face) for face in by_clues(table, card))
    return is_moved(fact, at, Play) and clued(table, card) and later


@checks(facts.Tries)
def _(fact, at):
    assert fact.chance is None or abs(real_belief(at, at.state, at.reader, fact.card.number) - fact.chance) <= 0.05
    table = at.state.table
    return is_moved(fact, at, Play) and not all(succeeds(at, face) for face in by_clues(table, fact.card.number))


@checks(facts.CannotFit)
def _(fact, at):
    return is_moved(fact, at, Play) and always(at, fact.card.number, lambda face: not succeeds(at, face))


@checks(facts.LastLife)
def _(fact, at):
    assert not always(at, fact.card.number, lambda face: succeeds(at, face))
    return replace(at.state.table, strikes=at.state.table.strikes + 1).ending is not None


@checks(facts.LastChance)
def _(fact, at):
    table = at.state.table
    return not table.deck_left and replace(table, strikes=table.strikes + 1).ending is None


@checks(facts.Unlocks)
def _(fact, at):
    played = at.after.table.history[-1]
    down = isinstance(played, Played) and played.face == fact.played
    return down and fact.card.number in in_sight(at) and fits(at.after.table, at.state.deck[fact.card.number])


# Discards


@checks(facts.Useless)
def _(fact, at):
    if fact.last_round != (not at.state.table.deck_left):
        return False
    return is_moved(fact, at, Discard) and always(at, fact.card.number, lambda face: not needed(at.state.table, face))


@checks(facts.LastCopy)
def _(fact, at):
    return is_moved(fact, at, Discard) and always(at, fact.card.number, lambda face: last_copy(at.state.table, face))


@checks(facts.Chop)
def _(fact, at):
    return is_moved(fact, at, Discard) and unclued(at.state.table, at.seat)[0] == fact.card.number


@checks(facts.OffChop)
def _(fact, at):
    return is_moved(fact, at, Discard) and fact.card.number in unclued(at.state.table, at.seat)[1:]


@checks(facts.CouldPlay)
def _(fact, at):
    return is_moved(fact, at, Discard) and always(at, fact.card.number, lambda face: fits(at.state.table, face))


@checks(facts.WasClued)
def _(fact, at):
    table, card = at.state.table, fact.card.number
    return (
        is_moved(fact, at, Discard)
        and clued(table, card)
        and (not fact.surely_needed or always(at, card, lambda face: needed(table, face)))
        and any(needed(table, each) for each in by_clues(table, card))
    )


@checks(facts.WinsToken)
def _(fact, at):
    return is_moved(fact, at, Discard) and at.after.table.tokens == at.state.table.tokens + 1


@checks(facts.ShortOfTokens)
def _(fact, at):
    return at.state.table.tokens < at.after.table.tokens <= 2


@checks(facts.ShortOfTurns)
def _(fact, at):
    return isinstance(at.move, Discard) and at.state.table.deck_left and fact.pace == max(0, pace(at.state.table))


def waiting_for_a_clue(at):
    table, deck = at.state.table, at.state.deck
    marked = [deck[card] for card in in_sight(at) if clued(table, card)]
    return [card for card in in_sight(at) if fits(table, deck[card]) and deck[card] not in marked]


@checks(facts.NothingToPointOut)
def _(fact, at):
    return not waiting_for_a_clue(at)


@checks(facts.Overlooked)
def _(fact, at):
    return fact.card.number in waiting_for_a_clue(at) and named_truly(fact.card, at)


@checks(facts.InDanger)
def _(fact, at):
    next_chop = unclued(at.after.table, (at.seat + 1) % at.state.table.rules.players)[0]
    return fact.card.number == next_chop and last_copy(at.state.table, at.state.deck[next_chop])


# The deck


def drew(fact, at):
    new = fact.card.number == at.state.table.drawn and fact.card.number in at.after.table.hands[fact.seat]
    return new and fact.card.face == at.state.deck[fact.card.number]


def held(at, face):
    return sum(at.state.deck[card] == face for hand in at.after.table.hands for card in hand)


@checks(facts.DrewMissing)
def _(fact, at):
    return drew(fact, at) and needed(at.after.table, fact.card.face) and held(at, fact.card.face) == 1


@checks(facts.DrewBurden)
def _(fact, at):
    return drew(fact, at) and last_copy(at.after.table, fact.card.face) and not fits(at.after.table, fact.card.face)


@checks(facts.StillInDeck)
def _(fact, at):
    undrawn = fact.wanted in at.state.deck[at.after.table.drawn :]
    return drew(fact, at) and undrawn and fits(at.after.table, fact.wanted) and not held(at, fact.wanted)


@checks(facts.OpeningOnes)
def _(fact, at):
    dealt = [at.state.deck[card] for hand in at.state.table.hands for card in hand]
    return fact.suits == len({face.suit for face in dealt if face.rank == 1})


# Clues


def checks_each_card(kind):
    """The check is given the table before the clue, the table after it, a card that the fact names, and its face."""

    def register(check):
        @checks(kind)
        def _(fact, at):
            given = isinstance(at.move, Clue) and at.move.hint == fact.hint and bool(fact.cards)
            return given and all(
                named_truly(card, at)
                and check(at.state.table, at.after.table, card.number, at.state.deck[card.number], at)
                for card in fact.cards
            )

    return register


def touches(after, card):
    return card in after.history[-1].touched


def on_chop(before, after, card):
    return touches(after, card) and unclued(before, after.history[-1].to)[0] == card


@checks_each_card(clue_facts.Proves)
def _(before, after, card, face, at):
    return by_clues(after, card) != by_clues(before, card) and all(fits(after, each) for each in by_clues(after, card))


@checks_each_card(clue_facts.PointsOut)
def _(before, after, card, face, at):
    return touches(after, card) and fits(after, face)


@checks_each_card(clue_facts.Rescues)
def _(before, after, card, face, at):
    return on_chop(before, after, card) and last_copy(before, face)


@checks_each_card(clue_facts.Keeps)
def _(before, after, card, face, at):
    return touches(after, card) and needed(before, face)


@checks_each_card(clue_facts.ShowsUseless)
def _(before, after, card, face, at):
    return not any(needed(after, each) for each in by_clues(after, card))


@checks_each_card(clue_facts.Warns)
def _(before, after, card, face, at):
    return [any(fits(table, each) for each in by_clues(table, card)) for table in (before, after)] == [True, False]


@checks_each_card(clue_facts.Saves)
def _(before, after, card, face, at):
    faces = [face] if at.view.faces[card] else by_clues(after, card)
    worth_saving = any(last_copy(before, each) or (each.rank == 2 and needed(before, each)) for each in faces)
    return on_chop(before, after, card) and worth_saving


@checks_each_card(clue_facts.Delays)
def _(before, after, card, face, at):
    faces = [face] if at.view.faces[card] else by_clues(after, card)
    others = [other for hand in after.hands for other in hand if other != card and clued(after, other)]
    links = {link for other in others for link in by_clues(after, other) if fits(before, link)}
    follows = any(each.suit == link.suit and each.rank > link.rank for each in faces for link in links)
    return card == focus(before, after.history[-1]) and follows


def is_link(before, after, card, at):
    """By what the reader sees, the card may be a lower one of the focus's suit that has yet to be played."""
    target = focus(before, after.history[-1])
    links, targets = (
        [at.view.faces[each]] if at.view.faces[each] else by_clues(after, each) for each in (card, target)
    )
    return any(
        link.suit == end.suit and link.rank < end.rank and needed(before, link) for link in links for end in targets
    )


@checks_each_card(clue_facts.Prompts)
def _(before, after, card, face, at):
    return clued(before, card) and is_link(before, after, card, at)


@checks_each_card(clue_facts.MayFinesse)
def _(before, after, card, face, at):
    holder = next(seat for seat, hand in enumerate(after.hands) if card in hand)
    return card in unclued(after, holder)[-3:] and fits(before, face) and is_link(before, after, card, at)


@checks_each_card(clue_facts.Finesses)
def _(before, after, card, face, at):
    holder = next(seat for seat, hand in enumerate(after.hands) if card in hand)
    return card in unclued(after, holder)[-3:] and is_link(before, after, card, at)


@checks_each_card(clue_facts.MovesChop)
def _(before, after, card, face, at):
    clue = after.history[-1]
    return card in unclued(after, clue.to) and any(card < other for other in clue.touched)


@checks_each_card(clue_facts.Tempts)
def _(before, after, card, face, at):
    return touches(after, card) and not fits(after, face) and any(fits(after, each) for each in by_clues(after, card))


@checks_each_card(clue_facts.TouchesTrash)
def _(before, after, card, face, at):
    return touches(after, card) and not needed(before, face)


@checks_each_card(clue_facts.TouchesTwin)
def _(before, after, card, face, at):
    return sum(at.state.deck[other] == face and clued(after, other) for hand in after.hands for other in hand) > 1


@checks(clue_facts.Passes)
def _(fact, at):
    return at.move.hint == fact.hint and at.after.table.drawn == at.state.table.drawn


@checks(clue_facts.MayStall)
@checks(clue_facts.NoDiscards)
def _(fact, at):
    return not any(isinstance(move, Discard) for move in at.game.moves(at.game.view(at.state, at.seat)))


@checks(clue_facts.BuysTime)
def _(fact, at):
    table = at.state.table
    return table.deck_left == at.after.table.deck_left > 0 and (
        pace(table) < table.rules.players or table.deck_left == 1
    )


@checks(clue_facts.GetsNothingPlayed)
def _(fact, at):
    before, after = at.state.table, at.after.table
    told_of = [card for card in after.history[-1].touched if by_clues(after, card) != by_clues(before, card)]
    fresh = {card for card in after.history[-1].touched if not clued(before, card)}
    named = {card.number for card in fact.cards}
    early = not named or (named == fresh and unclued(before, at.move.to)[0] not in fresh)
    idle = not any(fits(before, at.state.deck[card]) for card in told_of)
    return at.move.hint == fact.hint and idle and early and fact.repeats == (not fresh)


@checks(clue_facts.SpendsLastToken)
def _(fact, at):
    return at.move.hint == fact.hint and at.after.table.tokens == 0


@never_omits(lambda game: game.name == "hanabi")
def _(at, said):
    if not isinstance(at.move, Clue) or not (loose := unclued(at.state.table, at.move.to)):
        return None
    table, face = at.state.table, at.state.deck[loose[0]]
    rescued = touches(at.after.table, loose[0]) and last_copy(table, face) and not fits(table, face) and table.deck_left
    mentioned = any(isinstance(fact, clue_facts.Saves | clue_facts.Rescues) for fact in said)
    return "the last copy that the clue keeps" if rescued and not mentioned else None
