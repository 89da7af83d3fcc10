"""Finished reviews, kept in the cache so that one opens at once the second time.

Only numbers and moves are kept. The words are made anew from the facts, in the language of the day.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple
from hashlib import sha256
from pathlib import Path
from typing import Any
from zlib import crc32

from cardtable import __version__
from cardtable.ai.judging import Grade, Value, Verdict
from cardtable.ai.luck import Course, Shift, Source
from cardtable.ai.review import Accounted, Judged, Piece, Traced
from cardtable.core.coach import Account, Finding, Prospect
from cardtable.core.errors import ContentError
from cardtable.core.facts import Remark
from cardtable.core.fields import Field
from cardtable.core.game import AnyGame
from cardtable.core.match import MAX_MOVES, AnyMatch
from cardtable.core.message import Message
from cardtable.core.phrases import PhraseReader, PhraseWriter
from cardtable.storage.disk import write_atomically
from cardtable.storage.documents import only_object, read_bytes
from cardtable.storage.folders import cache_folder

KEPT = 200
"""The reviews of so many matches."""
_LONGEST = 4 * MAX_MOVES


def _path(match: AnyMatch) -> Path:
    """It is named after all that the review depends on, so that a changed match never gets another's."""
    moves = [(entry.seat, match.game.write_move(entry.move)) for entry in match.log]
    facts = __version__, match.game.name, sorted(match.options.items()), match.company, match.deal, moves
    return cache_folder() / "reviews" / f"{sha256(ascii(facts).encode()).hexdigest()[:32]}.json"


def _check(review: object) -> int:
    """Of the content and not of its layout. Damage to a figure or a move would otherwise pass for a finding."""
    return crc32(json.dumps(review, sort_keys=True).encode())


def store(match: AnyMatch, pieces: Iterable[Piece]) -> None:
    """A review can be made again, so a failure to keep it is no loss."""
    phrases, path = PhraseWriter(), _path(match)
    written = [_write(match.game, piece, phrases) for piece in pieces]
    review = {"pieces": written, "phrases": phrases.table()}
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, json.dumps({"check": _check(review), "review": review}).encode())
        for old in sorted(path.parent.glob("*.json"), key=lambda each: -each.stat().st_mtime)[KEPT:]:
            old.unlink()


def recall(match: AnyMatch) -> list[Piece]:
    """Nothing, if there is no stored review or it is damaged."""
    try:
        file = Field(only_object(read_bytes(_path(match))))
        stored = file["review"]
        if file["check"].value != _check(stored.value):
            return []
        phrases = PhraseReader(stored["phrases"])
        return [_read(match, piece, phrases) for piece in stored["pieces"].items(_LONGEST)]
    except (OSError, ValueError, TypeError, LookupError, ContentError):
        return []


def _write(game: AnyGame, piece: Piece, phrases: PhraseWriter) -> dict[str, object]:
    match piece:
        case Judged(index, verdict):
            return {
                "judged": index,
                "moves": [game.write_move(move) for move in (verdict.played, verdict.best, verdict.rival)],
                "grade": verdict.grade.name,
                "values": [verdict.value, verdict.rival_value],
                "losses": [verdict.gap, verdict.loss, verdict.random_loss],
                "marks": [verdict.close, verdict.only, verdict.hard],
            }
        case Traced(seat, course):
            par, prospects, shifts = astuple(course)
            return {
                "traced": seat,
                "par": par,
                "prospects": prospects,
                "shifts": [(shift.move, shift.source.name, *shift[2:]) for shift in shifts],
            }
        case Accounted(account):
            findings = [_write_finding(game, each, phrases) for each in account.findings] if account else []
            return {"summary": phrases.write(account.summary) if account else None, "findings": findings}


def _write_finding(game: AnyGame, finding: Finding[Any], phrases: PhraseWriter) -> dict[str, object]:
    return {
        "text": phrases.write(finding.remark.text),
        "lights": finding.remark.lights,
        "move": finding.index,
        "points": finding.points,
        "better": None if finding.better is None else game.write_move(finding.better),
        "unlucky": finding.unlucky,
    }


def _numbers(field: Field) -> list[float]:
    return [each.number() for each in field.items()]


def _read(match: AnyMatch, field: Field, phrases: PhraseReader) -> Piece:
    moves = range(len(match.log))
    if field.get("judged").value is not None:
        return Judged(field["judged"].whole(moves), _read_verdict(match.game, field))
    if field.get("traced").value is not None:
        prospects = tuple(Prospect(*_numbers(each)) for each in field["prospects"].items(_LONGEST))
        shifts = tuple(
            Shift(move.whole(range(len(moves) + 1)), Source[source.text()], *(each.number() for each in numbers))
            for move, source, *numbers in (each.items() for each in field["shifts"].items(_LONGEST))
        )
        return Traced(field["traced"].whole(), Course(field["par"].number(), prospects, shifts))
    summary = phrases.read(field.get("summary"))
    findings = tuple(_read_finding(match, each, phrases) for each in field["findings"].items())
    return Accounted(None if summary is None else Account(summary, findings))


def _read_verdict(game: AnyGame, field: Field) -> Verdict[Any]:
    played, best, rival = (game.read_move(each.text(2000)) for each in field["moves"].items())
    value, rival_value = (
        Value(points.number(), None if chance.value is None else chance.number())
        for points, chance in (each.items() for each in field["values"].items())
    )
    gap, loss, random_loss = _numbers(field["losses"])
    close, only, hard = (each.of(bool) for each in field["marks"].items())
    grade = Grade[field["grade"].text()]
    return Verdict(played, best, grade, rival, value, rival_value, gap, close, loss, random_loss, only, hard)


def _read_finding(match: AnyMatch, field: Field, phrases: PhraseReader) -> Finding[Any]:
    text, index, better = phrases.read(field["text"]), field.get("move"), field.get("better")
    if not isinstance(text, Message):
        raise field.wrong()
    return Finding(
        Remark(text, tuple(each.text() for each in field["lights"].items())),
        None if index.value is None else index.whole(range(len(match.log))),
        field["points"].number(),
        None if better.value is None else match.game.read_move(better.text(2000)),
        field["unlucky"].of(bool),
    )
