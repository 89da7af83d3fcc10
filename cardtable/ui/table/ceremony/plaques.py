"""The row of cards under the podium, each with one thing that the match has brought."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardtable.club.album import cards_of
from cardtable.club.challenges import Attempt, can_challenge, challenger, own_attempt
from cardtable.club.deals import margin
from cardtable.club.prizes import RatingChange, RungResult
from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.present.highlight import Highlight
from cardtable.present.sheet import Section
from cardtable.present.tone import Tone
from cardtable.ui.table.ceremony.outcome import MatchOutcome
from cardtable.ui.table.ceremony.piece import StageCue
from cardtable.ui.widgets import look, pictures, theme
from cardtable.ui.widgets.language import beside, say
from cardtable.ui.widgets.lettering import draw_fitted
from cardtable.ui.widgets.margins import FRIEND, attempt_lines, duel_verdict, shown_margin, signed, tone_of
from cardtable.ui.widgets.screen_reader import whole

_GAP, _WIDEST = 10, 270
_TITLE, _LINE, _MARGIN = 24, 18, 10
_MOST_CARDS = 10
_BEATS_APART = 1.2


class Plaque(NamedTuple):
    """A title, over a large figure or cards or stars, over short lines."""

    title: str
    lines: Sequence[str]
    figure: str = ""
    tone: Tone = Tone.ACCENT
    cards: Sequence[str] = ()
    stars: int | None = None


def plaques_of(outcome: MatchOutcome, par: int | None) -> list[Plaque]:
    """`par` is None until it has been worked out."""
    prizes, found = outcome.prizes, []
    if prizes.rung:
        found.append(_rung(prizes.rung, outcome.match.assisted))
    if prizes.day:
        found.append(_daily(outcome, par))
    if can_challenge(outcome.match) and (friend := challenger(outcome.match.occasion)):
        found += _duel(outcome, friend)
    if prizes.ratings:
        found.append(_ratings(prizes.ratings, outcome))
    if outcome.highlight:
        found.append(_highlight(outcome.highlight, outcome.names))
    if prizes.honours:
        found.append(_album(outcome))
    if outcome.evening:
        found.append(_evening(outcome.evening, outcome.names))
    return found


def _signed(number: int) -> str:
    return say(signed(number))


def _rung(rung: RungResult, assisted: bool) -> Plaque:
    lines = [Message("A match with hints or undo earns no stars.")] if assisted else rung.goals[: rung.stars][-1:]
    if not assisted:
        lines = [*lines, *(Message("Next star: {goal}", goal=goal) for goal in rung.goals[rung.stars :][:1])]
    return Plaque(say(rung.name), [say(line) for line in lines], stars=rung.stars)


def _daily(outcome: MatchOutcome, par: int | None) -> Plaque:
    match, game, days = outcome.match, outcome.match.game, outcome.prizes.streak
    own = margin(game, match.standing(), min(match.people))
    yours = Message("Your result: {result}", result=shown_margin(game, own))
    theirs = Message("Working out par…") if par is None else Message("Par: {result}", result=shown_margin(game, par))
    streak = [Plural("{n} day in a row", "{n} days in a row", days)] if days > 1 else []
    lines = [say(line) for line in (yours, theirs, *streak)]
    if par is None:
        return Plaque(
            say(Message("Deal of the day", note="the same shuffled cards for everybody today; not a bargain")),
            lines,
            "…",
            Tone.MUTED,
        )
    return Plaque(
        say(Message("Today against par", note="the daily deal")), lines, _signed(own - par), tone_of(own - par)
    )


def _duel(outcome: MatchOutcome, friend: Attempt) -> Iterator[Plaque]:
    """Both results, side by side."""
    game, own = outcome.match.game, own_attempt(outcome.match, "")
    difference = own.margin - friend.margin
    sides = (
        (outcome.names[min(outcome.match.people)], own, difference),
        (friend.name or say(FRIEND), friend, -difference),
    )
    for name, attempt, ahead in sides:
        verdict = [duel_verdict(difference)] if attempt is own else []
        lines = [say(line) for line in (*attempt_lines(game, attempt.score, attempt.margin, attempt.helped), *verdict)]
        yield Plaque(name, lines, say(shown_margin(game, attempt.margin)), Tone.ACCENT if ahead > 0 else Tone.PLAIN)


def _ratings(changes: Sequence[RatingChange], outcome: MatchOutcome) -> Plaque:
    title, names = say(Message("Rating")), outcome.names
    if len(changes) > 1:
        return Plaque(
            title,
            [
                say(Verbatim(names[seat], "{x}: {rating} ({change})", rating=new, change=signed(new - old)))
                for seat, old, new in changes
            ],
        )
    seat, old, new = changes[0]
    if len(outcome.match.people) > 1:
        title = say(Message("Rating: {name}", name=names[seat]))
    return Plaque(
        title, [say(Message("From {old} to {new}", old=old, new=new))], _signed(new - old), tone_of(new - old)
    )


def _highlight(highlight: Highlight, names: Sequence[str]) -> Plaque:
    moment, number, gain, seat = highlight
    heading = Message("The best moment") if seat is None else Message("{player}'s best moment", player=Player(seat))
    title, name = say(heading, names), say(moment.name, names) if moment else ""
    # A plain win has only the winner's name, which the title gives.
    lines = [" ".join(filter(None, beside(name, moment.native)))] if moment and name not in names else []
    if moment is not None and moment.pictures:
        if number is not None:
            lines.append(say(Message("Round {number}: {gain}", number=number + 1, gain=_signed(gain))))
        elif moment.value is not None:
            lines.append(say(moment.value, names))
        return Plaque(title, lines, cards=moment.pictures)
    assert number is not None
    return Plaque(title, [*lines, say(Message("Round {number}", number=number + 1))], _signed(gain))


def _album(outcome: MatchOutcome) -> Plaque:
    game, keys = outcome.match.game, outcome.prizes.honours
    each = max(_MOST_CARDS // len(keys), 1) if len(keys) > 1 else _MOST_CARDS
    cards = dict.fromkeys(card for key in keys for card in cards_of(game, key)[:each])
    lines = [say(game.honours[key]) for key in keys]
    if len(lines) > 3:
        lines[2:] = [say(Plural("and {n} more", "and {n} more", len(lines) - 2, note="album entries"))]
    return Plaque(say(Message("New in the album")), lines, cards=list(cards)[:_MOST_CARDS])


def _evening(tally: Section, names: Sequence[str]) -> Plaque:
    lines = [
        say(Verbatim(row.text, "{x}: {what}", what=row.value) if row.value else row.text, names) for row in tally.rows
    ]
    return Plaque(say(tally.title), lines)


def cues(plaques: Sequence[Plaque], room: QRectF, beat: float) -> Iterator[StageCue]:
    width = min((room.width() + _GAP) / len(plaques) - _GAP, _WIDEST)
    left = room.center().x() - ((width + _GAP) * len(plaques) - _GAP) / 2
    for plaque in plaques:
        box = QRectF(left, room.top(), width, room.height())
        stars = "" if plaque.stars is None else say(Plural("{n} star", "{n} stars", plaque.stars))
        words = whole((plaque.title, plaque.figure, stars, *plaque.lines))
        yield StageCue(box, partial(_draw, plaque), beat, words, sound="place")
        for star, place in enumerate(_star_places(_middle(plaque, box))[: plaque.stars or 0]):
            beat += _BEATS_APART
            yield StageCue(place, _draw_star, beat, from_size=3, sound=f"count-{3 + 2 * star}")
        left, beat = box.right() + _GAP, beat + _BEATS_APART


def _middle(plaque: Plaque, area: QRectF) -> QRectF:
    """Where the figure, the cards or the stars go. One line has room to wrap."""
    return area.adjusted(_MARGIN, _MARGIN + _TITLE, -_MARGIN, -_MARGIN - _LINE * max(len(plaque.lines), 2))


def _star_places(room: QRectF) -> list[QRectF]:
    side = min(room.height(), room.width() / 3)
    return [
        QRectF(room.center().x() + side * (star - 1.5), room.center().y() - side / 2, side, side) for star in range(3)
    ]


def _draw_star(painter: QPainter, area: QRectF) -> None:
    pictures.draw(painter, "ornaments/star", area)


def _draw(plaque: Plaque, painter: QPainter, area: QRectF) -> None:
    colours, middle = theme.colours(), _middle(plaque, area)
    look.draw_frame(painter, area)
    title = QRectF(_MARGIN, _MARGIN - 2, area.width() - 2 * _MARGIN, _TITLE)
    draw_fitted(painter, title, plaque.title, 17, colours.accent, display=True)
    if plaque.stars is not None:
        for place in _star_places(middle):
            pictures.draw(painter, "ornaments/star-empty", place)
    draw_fitted(painter, middle, plaque.figure, 48, colours.of(plaque.tone), display=True)
    pictures.draw_row(painter, plaque.cards, middle.adjusted(0, 1, 0, -3))
    top = middle.bottom() if plaque.figure or plaque.cards or plaque.stars is not None else title.bottom()
    height = (area.bottom() - _MARGIN - top) / max(len(plaque.lines), 1)
    for number, line in enumerate(plaque.lines):
        room = QRectF(title.left(), top + height * number, title.width(), height)
        draw_fitted(painter, room, line, 14, colours.ink, bold=not number and top > title.bottom())
