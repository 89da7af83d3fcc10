"""A person's tries at a task: each is put to the coach, and the answer is worked out once it has been earned."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtable.core.coach import Ruling
from cardtable.core.facts import Remark
from cardtable.core.message import Message
from cardtable.present.session.ports import Host, Scenery
from cardtable.present.session.tutor import Task


class Attempts:
    def __init__(self, task: Task, stage: Scenery, host: Host, moved: Callable[[], None]) -> None:
        """`moved` is called once a right move has been made."""
        self._task, self._stage, self._host, self._moved = task, stage, host, moved

    def submit(self, seat: int, move: Any) -> None:
        """The move is made only once the coach has found it good."""
        task, stage = self._task, self._stage
        stage.draft = stage.presenter.cleared(stage.draft)
        if refusal := task.match.refusal(seat, move):
            self._host.refuse(refusal)
        elif task.open and task.weighing is None:
            task.weighing = self._host.think(partial(task.rule, move), partial(self._ruled, seat, move))
        stage.redraw(1)

    def reveal(self) -> None:
        """Lights and explains the answer, so that the task no longer counts as solved."""
        if self._task.open and self._task.weighing is None:
            self._task.reveal()
            self._solve()
            self._host.update()

    def drop(self) -> None:
        if self._task.weighing is not None:
            self._task.weighing.cancel()
            self._task.weighing = None

    def _ruled(self, seat: int, move: Any, ruling: Ruling) -> None:
        task = self._task
        task.take(ruling)
        if ruling.right:
            task.match.play(seat, move)
            self._moved()
        elif task.revealed and task.solution is None:
            self._solve()
        elif task.revealed:
            self._host.refuse(Message("Not quite."))
        self._host.update()

    def _solve(self) -> None:
        self._task.weighing = self._host.think(self._task.solve, self._solved)

    def _solved(self, solution: Remark) -> None:
        self._task.solution, self._task.weighing = solution, None
        self._host.update()
