"""The lines of the move log, as one seat saw the moves."""

from collections.abc import Callable, Iterator, Sequence

from cardtable.core.coach import AnyCoach, Sight
from cardtable.core.match import AnyMatch
from cardtable.core.message import Message, Verbatim
from cardtable.games.catalogue import find
from cardtable.ui.table.stage import Stage
from cardtable.ui.widgets.language import divided, say
from cardtable.ui.widgets.sheets import Line, line_of


def newest_first(
    stage: Stage, explained: Callable[[int], bool] | None = None, after: int = -1, filtered: bool = False
) -> Iterator[Line]:
    """The log from the stage's position back to just past position `after`.

    With `explained`, a bot's move links to its index, and shows its reason if `explained(index)`.
    """
    match, standpoint, long_log = stage.match, stage.standpoint(), stage.presenter.long_log
    for position in range(stage.reached, after, -1):
        events = _events(stage, position)
        if filtered and long_log:
            events = [event for event in events if long_log.keeps(event)]
        rows = (stage.presenter.describe(event, standpoint) for event in events)
        lines = [line_of(row, stage.names) for row in rows if row is not None]
        index = position - 1
        if lines and long_log and position:
            lines[0] = lines[0]._replace(number=say(Verbatim(position)))
        if lines and explained and index >= 0 and match.log[index].public is not None:
            first, offer = lines[0]._replace(link=index), say(Message("Why?"))
            if explained(index):
                reason, offer = say(_why(stage, index), stage.names), ""
                first = first._replace(detail="\n".join(filter(None, (first.detail, reason))))
            lines[0] = first._replace(value=divided((first.value, offer)))
        yield from reversed(lines)


def aloud(stage: Stage, after: int) -> list[Line]:
    """What a screen reader is told of the moves since position `after`, oldest first."""
    standpoint, lines = stage.standpoint(), []
    for position in range(after + 1, stage.reached + 1):
        before = stage.match.view(stage.viewer, position - 1) if position else None
        rows = stage.presenter.recount(before, _events(stage, position), standpoint)
        lines += [line_of(row, stage.names) for row in rows]
    return lines


def _events(stage: Stage, position: int) -> Sequence[object]:
    return stage.match.events(stage.viewer, position)[: stage.told if position == stage.reached else None]


def coach_for(match: AnyMatch) -> AnyCoach:
    return find(match.game.name).coach(match.company)


def _why(stage: Stage, index: int) -> Message | None:
    """The mover's own reason once the round is over. Until then, what the move means from where the viewer sits."""
    match, entry = stage.match, stage.match.log[index]
    if (reason := match.reason(index)) is entry.full and entry.full != entry.public:
        return reason
    sight = Sight(match.view(stage.viewer, index), entry.seat, entry.move, match.view(stage.viewer, index + 1))
    remark = coach_for(match).why(sight, stage.viewer)
    return remark.text if remark else reason
