"""What the coach says of a position that a test has laid out."""

from cardtable.ai.explaining import explain
from cardtable.ai.judging import Grade, Verdict
from cardtable.core.coach import OpenMove, Sight
from tests.playing import coach_of


def _coach(position):
    return coach_of(position.game, (None,) * position.table.players)


def reason(position, better, worse, close=False):
    """Why one move is better than another."""
    better, worse = map(position.game.read_move, (better, worse))
    verdict = Verdict(better, better, Grade.BEST, worse, close=close)
    return explain(_coach(position), position.view, verdict, position.table.turn)


def said(position, better, worse, close=False):
    return str(reason(position, better, worse, close).text)


def all_facts(position, move):
    facts = _coach(position).facts(position.view, position.game.read_move(move))
    return [str(fact.words(position.table.turn)) for fact in facts]


def why(position, move, reader):
    """Makes the move."""
    game, seat, before = position.game, position.table.turn, position.state
    after = position.play(move).state
    sight = Sight(game.view(before, reader), seat, game.read_move(move), game.view(after, reader))
    remark = _coach(position).why(sight, reader)
    return remark and str(remark.text)


def turned_up(position, move, reader):
    """Makes the move. Each sentence comes with whether the flip was good for the reader."""
    seat, before = position.table.turn, position.state
    step = OpenMove(before, seat, position.game.read_move(move), position.play(move).state)
    return [(str(fact.words(reader)), fact.weight > 0) for fact in _coach(position).turned_up(step, reader)]
