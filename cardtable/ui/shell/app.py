"""Starting the window."""

from __future__ import annotations

import gc
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.ui.shell.libraries import obstacle

if TYPE_CHECKING:
    from cardtable.core.game import AnyMatch


def run(file: Path | None, match: AnyMatch | None, language: str | None) -> int:
    if problem := obstacle():
        print(f"cardtable: {problem}", file=sys.stderr)
        return 1

    # What the imports make lives for ever, so the collector need not look at it, now or later.
    gc.disable()
    from cardtable.ui.shell.crash import CrashReporter
    from cardtable.ui.shell.interrupts import Interrupts
    from cardtable.ui.shell.startup import application, open_window

    app = application()
    gc.freeze()
    window = open_window(language, file, match)
    if not window.worker.busy:
        gc.enable()
    sys.excepthook = CrashReporter(window)
    # Logging out quits without closing the window.
    app.aboutToQuit.connect(window.quit)
    with Interrupts(window) as interrupts:
        status = app.exec()
    return interrupts.status or status
