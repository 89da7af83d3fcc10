"""Whatever the coach can say is true, in every game."""

from copy import copy
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from random import Random

import pytest

from cardtable.ai.explaining import explain
from cardtable.ai.judging import Grade, Verdict
from cardtable.core.coach import OpenMove, Sight
from cardtable.games.catalogue import CATALOGUE
from tests.facts.checks import Occasion, holds, omitted
from tests.facts.positions import positions

POSITIONS = 1000


def all_that_can_be_said(match, coach, rng):
    """Of the last move: to its mover, to one other reader, and in a review. And of a move that was not made."""
    game, index, entry = match.game, len(match.log) - 1, match.log[-1]
    state, view = match.state_at(index), match.view(entry.seat, index)
    for move in {entry.move: None, rng.choice(game.moves(view) or [entry.move]): None}:
        yield coach.facts(view, move), Occasion(game, state, entry.seat, move, entry.seat, "facts")
    if len(moves := game.moves(view)) > 1:
        better, worse = rng.sample(moves, 2)
        if comparison := coach.comparison(view, better, worse):
            yield [comparison], Occasion(game, state, entry.seat, better, entry.seat, "comparison")
    reader = rng.choice([None, *range(len(match.seats))])
    sight = Sight(match.view(reader, index), entry.seat, entry.move, match.view(reader))
    yield coach.seen(sight), Occasion(game, state, entry.seat, entry.move, reader, "seen")
    seat = rng.randrange(len(match.seats))
    turned_up = coach.turned_up(OpenMove(state, entry.seat, entry.move, match.state), seat)
    yield turned_up, Occasion(game, state, entry.seat, entry.move, seat, "turned_up")
    if not index or len(match.standing(index).rounds) > len(match.standing(index - 1).rounds):
        yield coach.dealt(state, seat), Occasion(game, state, seat, None, seat, "dealt")


def remembering(coach, view):
    """The same coach, but each move's facts from this view are worked out once, however many reasons use them."""
    quicker, facts = copy(coach), cache(partial(coach.facts, view))
    quicker.facts = lambda seen, move: facts(move) if seen == view else coach.facts(seen, move)
    return quicker


def check_position(match, coach, rng):
    coach = remembering(coach, match.view(match.log[-1].seat, -2))
    game, where = match.game, f"{match.preset}, seed {match.deal.seed}, move {len(match.log)}"
    for facts, occasion in all_that_can_be_said(match, coach, rng):
        at = replace(occasion, company=match.company)
        for fact in facts:
            text = str(fact.words(at.reader))
            assert holds(fact, at), f"{where}, {at.source} of {at.move}: {text}"
            assert text[-1] in ".!”" and "{" not in text and ". " not in text, f"not one whole sentence: {text}"
            assert "  " not in text and " ." not in text and " ," not in text, f"a name is missing: {text}"
            assert "you" not in str(fact.words(None)).lower().replace("your", "you").replace(",", " ").split()
        if at.source == "facts":
            assert any(fact.vital or fact.weight >= 0 for fact in facts), f"{where}: nothing says what {at.move} does"
            rival = rng.choice(game.moves(at.view) or [at.move])
            verdict = Verdict(at.move, at.move, Grade.BEST, rival, close=rng.random() < 0.5)
            said = [claim.fact for claim in explain(coach, at.view, verdict, at.seat).claims if claim.move == at.move]
            assert not omitted(at, said), f"{where}, of {at.move}"


@pytest.mark.parametrize("name", CATALOGUE)
def test_every_fact_is_true_and_none_that_is_vital_is_left_out(name):
    listing, rng = CATALOGUE[name], Random(0)
    for match in islice(positions(listing), POSITIONS):
        check_position(match, listing.coach(match.company), rng)
