"""What covers the table between turns: the curtain of pass-and-play, a round's result, or the ceremony."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardtable.club.company import Company
from cardtable.core.message import Message
from cardtable.present.session.machine import Session
from cardtable.present.sheet import Sheet
from cardtable.ui.table import log
from cardtable.ui.table.overlays import Curtain, Overlay, Result
from cardtable.ui.table.result_bar import ResultBar
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.widgets.controls import PushButton

if TYPE_CHECKING:
    from cardtable.ui.table.ceremony.host import CeremonyHost


class OverlaySwitcher:
    def __init__(
        self,
        page: TableScreen,
        session: Session,
        company: Company,
        refresh: Callable[[], None],
        when_aside: Callable[[], None],
    ) -> None:
        self._page, self._session, self._refresh, self._when_aside = page, session, refresh, when_aside
        self.overlay: Overlay | None = None
        self.aside = False
        """The result has been put aside, to look at the table."""
        self._company = company
        self._shown: object = None
        self._host: CeremonyHost | None = None
        self._on_sheet = False
        """The score sheet has taken the ceremony's place."""

    def forget(self) -> None:
        """The page was built anew, and the overlay went with the old one."""
        self.overlay = self._shown = None
        if self._host is not None:
            self._host.forget()

    def close(self) -> None:
        if self._host is not None:
            self._host.close()

    @property
    def _ended(self) -> bool:
        """The table may be at rest for a moment while the last move has yet to be shown."""
        stage = self._page.stage
        caught_up = not stage.busy and stage.position == len(stage.match.log)
        return stage.match.over and caught_up and self._session.tutor is None

    def result(self) -> Sheet | None:
        stage = self._page.stage
        return stage.presenter.result(stage.view, stage.standpoint()) if self._ended else stage.result

    def put_aside(self, aside: bool) -> None:
        self.aside, self._on_sheet = aside, False
        self._refresh()
        if aside:
            self._when_aside()

    def follow(self) -> None:
        page, seat = self._page, self._session.curtain
        result = None if self.aside else self.result()
        wanted = (result and (result, self._on_sheet)) if seat is None else (seat, page.stage.position)
        if wanted == self._shown:
            return
        self._shown = wanted
        page.area.let_go()
        if self.overlay is not None:
            self.overlay.dismiss()
            self.overlay = None
        ceremony = seat is None and result is not None and self._ended and not self._on_sheet
        page.area.set_out_of_sight(ceremony)
        if seat is not None:
            self.overlay = self._curtain(seat)
        elif result is not None:
            self.overlay = self._ceremony() if ceremony else self._result_overlay(result)
        page.area.keys.setEnabled(self.overlay is None)
        page.take_focus()
        if self.overlay is not None:
            page.announce(self.overlay.told)

    def _curtain(self, seat: int) -> Curtain:
        session, stage = self._session, self._page.stage
        # A move that was made for them carries a reason, and they have not seen it.
        entries = enumerate(stage.match.log, 1)
        own_moves = (place for place, entry in entries if entry.seat == seat and entry.public is None)
        since = stage.position if session.peeking else max(own_moves, default=-1)
        news = list(log.newest_first(stage, after=since))[:40][::-1]
        guard = 2 * stage.preferences.beat
        return Curtain(self._page.area, stage.names[seat], news, guard, session.lift_curtain)

    def _result_overlay(self, result: Sheet) -> Overlay:
        page = self._page
        page.area.effects.clear()
        if self._ended:
            button, beat = PushButton(Message("Back"), partial(self._show_sheet, False), "primary"), 0.0
        else:
            button, beat = PushButton(Message("Continue"), page.once_seen(self._go_on), "primary"), self._beat
        if result.on_table:
            return ResultBar(page.bar, result, page.stage.names, button, page.zoom)
        put_aside = page.once_seen(lambda: self.put_aside(True))
        overlay = Result(page.area, result, page.stage.names, [button], put_aside, beat, page.stage.model.faces)
        if overlay.count is not None:
            overlay.count.stepped.connect(page.services.sounds.play)
        return overlay

    def _go_on(self) -> None:
        self.aside = False
        self._session.go_on()

    @property
    def _beat(self) -> float:
        preferences = self._page.stage.preferences
        return 0 if preferences["reduced_motion"] else preferences.beat

    def _show_sheet(self, shown: bool) -> None:
        self._on_sheet = shown
        self._refresh()

    def _ceremony(self) -> Overlay:
        if self._host is None:
            from cardtable.ui.table.ceremony.host import CeremonyHost  # A table opens sooner without it.

            put_aside, show_sheet = partial(self.put_aside, True), partial(self._show_sheet, True)
            self._host = CeremonyHost(self._page, self._company, put_aside, show_sheet)
        return self._host.ceremony(self._beat)
