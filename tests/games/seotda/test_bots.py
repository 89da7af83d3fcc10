from random import Random

import numpy as np
import pytest

from cardtable.core.bot import Budget
from cardtable.core.manner import Manner
from cardtable.games.seotda.bots.bots import BOTS
from cardtable.games.seotda.bots.lookahead import Lookahead
from cardtable.games.seotda.bots.ranking import PAIRS, ranking_of, showdown_share
from cardtable.games.seotda.bots.reading import read
from cardtable.games.seotda.bots.solved import SOLVED, duel_of, solved_stacks, strategy_for
from cardtable.games.seotda.bots.tree import APART, FOLD, Tree
from cardtable.games.seotda.rules.game import GAME
from cardtable.games.seotda.rules.hands import hand_of
from cardtable.games.seotda.rules.state import Word
from cardtable.games.seotda.rules.street import RAISES
from cardtable.kits.betting.rules.state import Move
from cardtable.kits.flowers.cards import pile
from tests.kits.betting.tables import dealt, make, with_chips
from tests.playing import new_match

BEST = tuple(sorted(pile("cherry-curtain grass-moon")))


@pytest.mark.parametrize("preset", SOLVED)
def test_a_best_reply_wins_under_a_hundredth_of_an_ante_at_any_stack(preset):
    # A solution is at its worst at the least stack that it serves.
    solved = solved_stacks(preset)
    for stack in (solved[-1], *(below + 1 for below in solved[:-1])):
        tree = Tree(SOLVED[preset], stack)
        assert 0 <= tree.exploitability(strategy_for(preset, stack).plan(tree)) + 1e-9 < 0.1, stack


def test_the_dealer_loses_what_the_game_is_worth():
    tree = Tree(SOLVED["standard"], 640)
    plan = strategy_for("standard", 640).plan(tree)
    assert (tree.best_reply(plan, 0) - tree.best_reply(plan, 1)) / 2 == pytest.approx(-1.41, abs=0.02)


@pytest.mark.parametrize("chips", [(1000, 1000), (45, 1955), (1972, 28)])
def test_a_best_reply_under_the_real_rules_wins_what_the_tree_says(chips):
    rules = SOLVED["quick"]
    hands = [hand_of(pair, rules) for pair in PAIRS]
    margins = APART * [[2 * showdown_share(own, other, rules) - 1 for other in hands] for own in hands]

    def reply(state, seat, theirs):
        table = state.table
        if table.results:
            stake = min(map(table.results[0].staked, (0, 1)))
            folded = [act.seat for act in table.results[0].acts if act.move.word is Word.DIE]
            return stake * ((-APART if folded == [seat] else APART if folded else margins) @ theirs)
        view = GAME.view(state, table.turn)
        if table.turn == seat:
            return np.max([reply(GAME.play(state, seat, move)[0], seat, theirs) for move in GAME.moves(view)], axis=0)
        mixtures = [duel_of(view)._replace(holding=holding).mixture() for holding in range(len(PAIRS))]
        chances = {move: [mixture[move] for mixture in mixtures] for move in mixtures[0]}
        return sum(reply(GAME.play(state, table.turn, move)[0], seat, theirs * chances[move]) for move in chances)

    start = with_chips(dealt(GAME, [], 2, "quick"), *chips)
    won = [reply(start, seat, np.ones(len(PAIRS))).sum() / APART.sum() for seat in (0, 1)]
    tree = Tree(rules, min(*chips, solved_stacks("quick")[-1]))
    plan = strategy_for("quick", tree.stack).plan(tree)
    assert won == pytest.approx([tree.best_reply(plan, seat) for seat in (0, 1)])


@pytest.mark.parametrize("preset", SOLVED)
def test_on_no_line_does_the_best_hand_fold_or_end_the_betting_while_it_may_raise(preset):
    for stack in solved_stacks(preset):
        tree = Tree(SOLVED[preset], stack)
        plan = strategy_for(preset, stack).plan(tree).late[:, PAIRS.index(BEST)]
        for parent, children in tree.late.children.items():
            may_raise = any(
                tree.late.nodes[child].street.raises > tree.late.nodes[parent].street.raises for child in children
            )
            for child in children:
                ends = child not in tree.late.children
                if tree.late.nodes[child].line[-1] == FOLD or (ends and may_raise):
                    assert plan[child] == 0, (stack, tree.late.nodes[child].line)


@pytest.mark.parametrize("preset", SOLVED)
def test_the_strategy_covers_every_position_at_any_stacks(preset):
    rng = Random(1)
    for seed in range(80):
        purses = rng.sample([rng.choice([rng.randint(11, 120), rng.randint(11, 900)]), 1000, 0], 3)
        state = with_chips(new_match("seotda", preset, 3, seed), *purses)
        while not state.table.results:
            view = GAME.view(state, state.table.turn)
            mixture = duel_of(view).mixture()
            assert sum(mixture.values()) == pytest.approx(1) and set(mixture) <= set(GAME.moves(view))
            state, _ = GAME.play(state, view.turn, rng.choice(GAME.moves(view)))


@pytest.mark.parametrize("level", ["regular", "expert"])
@pytest.mark.parametrize(
    ("players", "changes"), [(2, {"check_raise": True}), (2, {"chips": 70}), (3, {}), (6, {"chips": 200})]
)
def test_no_bot_folds_the_best_hand_on_any_line(level, players, changes):
    rng, bot = Random(2), BOTS.bot(level, ()).in_manner(Manner(daring=-1))
    top = ["cherry-curtain", *(2, 5, 6, 7, 10)[: players - 1], "grass-moon"]
    for _ in range(25):
        match = dealt(GAME, top, players, form="straight", **changes)
        while not match.state.table.results:
            view = match.view(match.next_seat())
            moves = GAME.moves(view)
            if view.turn == 0:
                assert bot.choose(view, rng, Budget()).move.word is not Word.DIE
            match.play(view.turn, rng.choice([move for move in moves if view.turn or move.word is not Word.DIE]))


def test_of_two_equal_pairs_the_special_one_ranks_higher():
    ranking = ranking_of(SOLVED["standard"])
    assert ranking.kind(list(pile("wisteria-cuckoo clover-boar"))) > ranking.kind(
        list(pile("wisteria-cuckoo clover-ribbon"))
    )
    assert ranking.kind(list(pile("cherry-curtain clover-boar"))) > ranking.kind(
        list(pile("cherry-curtain clover-ribbon"))
    )


def test_the_best_hand_wins_no_more_from_a_short_stack_than_it_has():
    state = with_chips(dealt(GAME, [2, 4, "cherry-curtain", 5, 6, "grass-moon"], 3, "quick"), 1000, 20, 1000)
    for word in (Word.HALF, Word.CALL):
        state, _ = GAME.play(state, state.table.turn, Move(word))
    view = GAME.view(state, 2)
    assert sorted(view.cards(2)) == list(BEST)
    assert Lookahead(view).gains()[Move(Word.CALL)] == pytest.approx(25 + 20)
    assert Lookahead(view).gains()[Move(Word.DIE)] == -10


def test_the_expert_stops_bluffing_one_who_always_calls():
    def bluffing(answer):
        match = new_match("seotda", "quick", 2, 3, ante=5, length=24)
        while len(match.state.table.results) < 20 or match.next_seat():
            view = match.view(match.next_seat())
            liked = (Word.PPING, Word.CALL) if view.turn == 0 else (Word.CHECK, answer)
            match.play(view.turn, next(Move(word) for word in liked if Move(word) in GAME.moves(view)))
        view = match.view(0)
        worst = tuple(
            laid._replace(card=card) for laid, card in zip(view.hands[0], pile("plum-ribbon grass-geese"), strict=True)
        )
        gains = Lookahead(view._replace(hands=(worst, view.hands[1]))).gains()
        return max(gains, key=gains.get).word in RAISES

    assert bluffing(Word.DIE) and not bluffing(Word.CALL)


def test_a_move_that_a_players_style_rules_out_leaves_its_hands_as_they_were():
    view = make(dealt(GAME, [], 3, "quick"), "half", "call").view(2)
    never_calls = np.full((3, 2, 2), 1e6)
    (holdings,) = read(view, [1], never_calls)
    assert holdings.weights.sum() == pytest.approx(1)


def test_a_token_bet_into_a_large_pot_does_not_drive_out_a_middling_hand():
    top = [1, 3, "wisteria-ribbon", 5, 6, 7, "plum-ribbon"]
    match = dealt(GAME, top, 4)
    make(match, "pping", "half", "half", "die", "call", "call", "pping", "call")
    view = match.view(match.next_seat())
    assert hand_of(view.cards(view.turn), view.rules).key == "kkeut-6"
    assert BOTS.valuation(view).best() != Move(Word.DIE)
