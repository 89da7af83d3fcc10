"""What the checks of the fishing games' facts share. It asks the readable rules, and never the coach."""

from cardtable.games.gostop.rules.scoring import is_seven, junk_value
from cardtable.games.gostop.rules.stacks import stack_on
from cardtable.games.gostop.rules.tally import cup_reading, tally, threshold
from cardtable.games.gostop.rules.turn import HANDED_OVER, own_ppeok_steals
from cardtable.kits.fishing.rules.counting import CountingGame
from cardtable.kits.fishing.rules.events import Claimed, Flipped, Played, RoundEnded, Settled
from cardtable.kits.fishing.rules.moves import Play, SuitMove, Take
from cardtable.kits.flowers.cards import ANIMALS, CUP, JOKERS, JUNK, RIBBONS, WORTH, is_joker, suit_of, whole_suit
from cardtable.kits.flowers.combos import made, total
from cardtable.kits.rounds.seats import put


def with_pile(table, seat, pile):
    return table._replace(piles=put(table.piles, table.side(seat), frozenset(pile)))


def scores(game, table, seat, pile):
    """The points of each set in that pile."""
    return {combo.key: combo.points for combo in game.made(with_pile(table, seat, pile), seat)}


def can_win(game, table, seat, pile, before):
    """Whether the seat could end the round, when its pile has grown from `before` into `pile`."""
    if isinstance(game, CountingGame):
        sudden = game.book(table).sudden
        return sudden is not None and sudden.cards <= pile
    points = sum(scores(game, table, seat, pile).values())
    if game.name == "gostop":
        return points >= threshold(table) and points > tally(table, seat).last_go
    return points > 0 and points > sum(scores(game, table, seat, before).values())


def scores_with(game, table, seat, key, cards, pile=None):
    """Whether these cards would make that set, or add to it."""
    pile = table.pile(seat) if pile is None else pile
    points = scores(game, table, seat, pile | set(cards)).get(key, 0)
    return points > 0 and points > scores(game, table, seat, pile).get(key, 0)


def goal_of(game, table, seat, key):
    goals = {goal.key: goal for goal in game.goals(table, seat)}
    return goals["three-brights" if key == "rainy-three" else key]


def amount_of(game, table, seat, key, pile):
    """How many junk, animals or ribbons a pile has."""
    if key == "ribbons":
        return len(pile & RIBBONS)
    if game.name != "gostop":
        return len(pile & (ANIMALS if key == "animals" else goal_of(game, table, seat, key).cards))
    as_junk = cup_reading(with_pile(table, seat, pile), seat)
    if key == "animals":
        return len(pile & ANIMALS - ({CUP} if as_junk else set()))
    return sum(junk_value(card, table.options) for card in pile & {*JUNK, *JOKERS, *[CUP] * as_junk})


def free_cards(game, table):
    """Those in no pile."""
    return set(game.deck(table.options)).difference(table.gone, *table.piles)


def fewest_cards(game, table, seat, key, pile=None):
    """How many more cards that set needs, or None if it can't be made. A set that is made needs none."""
    pile = table.pile(seat) if pile is None else pile
    if key in scores(game, table, seat, pile):
        return 0
    free = free_cards(game, table) - pile
    if game.name == "gostop" and key == "junk":
        values = sorted((junk_value(card, table.options) for card in free & {*JUNK, *JOKERS, CUP}), reverse=True)
        have = amount_of(game, table, seat, key, pile)
        return next((size for size in range(len(values) + 1) if have + sum(values[:size]) >= 10), None)
    if game.name == "gostop" and key == "animals":
        missing = max(1, 5 - amount_of(game, table, seat, key, pile))
        return missing if missing <= len(ANIMALS & (free | {CUP} & pile)) else None
    goal = goal_of(game, table, seat, key)
    helpful = sorted(goal.cards & free, key=lambda card: card not in goal.essential)
    return next((size for size in range(len(helpful) + 1) if made([goal], pile | set(helpful[:size]))), None)


def card_points(game, table, cards):
    values = game.book(table).values if isinstance(game, CountingGame) else WORTH
    return sum(values[card] for card in cards)


def hauls(game, table, move):
    """Each set of cards that a move may capture before the flip. Most moves have one or none."""
    if isinstance(move, SuitMove) and move.word in ("hiki", "bomb"):
        return [whole_suit(move.suit) | stolen(table, int(move.word == "bomb"))]
    if not isinstance(move, Play | Take):
        return []
    card, aim = (move.card, move.onto) if isinstance(move, Play) else (table.pending[0], move.card)
    if is_joker(card):
        return [({card} - {is_seven(card, table.options) and card}) | stolen(table, table.options["joker_steals"])]
    found = [{card, *haul} for haul in table.takes(card) if aim is None or aim in haul]
    if game.name == "gostop" and found and len(found[0]) == 4:
        stack = stack_on(table, suit_of(card))
        if stack is None:
            return [found[0] | stolen(table, table.options["dealt_stack_steal"])]
        steals = own_ppeok_steals(table.options, table.players) if stack.maker == table.turn else 1
        return [found[0] | set(stack.jokers) | stolen(table, steals)]
    return found


def stolen(table, amount):
    piles = (table.piles[seat] for seat in table.opponents(table.turn))
    return {card for pile in piles for card in sorted(pile & set(HANDED_OVER), key=HANDED_OVER.index)[:amount]}


def pile_before(at):
    """With what a flipped card takes anyway, while the played card waits for a choice."""
    table = at.state.table
    waiting = [{card, *haul} for card in table.pending[1:] if (haul := table.haul(card))]
    return table.pile(at.seat).union(*waiting)


def piles_after(at, cards):
    """The mover's pile after each haul of the move that has these cards."""
    return [pile_before(at) | haul for haul in hauls(at.game, at.state.table, at.move) if set(cards) <= haul]


def chooses(at, fact):
    lying = at.state.table.field & whole_suit(suit_of(fact.card))
    return {fact.card, fact.other} <= lying and piles_after(at, [fact.card]) and not piles_after(at, [fact.other])


def lays_down(at, card):
    table = at.state.table
    return at.move == Play(card) and card in table.hands[at.seat] and not table.takes(card)


def takers(at, card):
    """The cards in the stock or another hand that could capture this one from the field."""
    table = at.state.table
    others = set(at.state.stock).union(*(hand for seat, hand in enumerate(table.hands) if seat != at.seat))
    return {each for each in others if (card,) in table.capture.takes({card}, each)}


def has_passed_over(table, seat, card):
    """Whether the seat laid a card down while one of this card's month lay on the field."""
    replay, field, played = table.cleared(), set(), None
    for event in table.history:
        if isinstance(event, Played):
            field, played = replay.field, event.cards[0]
        if event == Settled(seat, played) and any(suit_of(each) == suit_of(card) for each in field):
            return True
        replay = event.apply(replay)
    return False


def flip_of(at):
    """The table before the move's last flip, that card, and the turn's events from there."""
    table, found = at.state.table, None
    for event in at.outcome[1]:
        if isinstance(event, Claimed | RoundEnded):
            break
        if isinstance(event, Flipped):
            found = table, event.card, []
        if found:
            found[2].append(event)
        table = table.after(event)
    return (*found, table)


def round_gain(at):
    """What the mover gets by a move that ends the round."""
    table = at.state.table
    return at.after.table.results[table.round].gains[at.seat] - table.gains[at.seat]


def set_total(game, table, seat):
    return total(game.made(table, seat))
