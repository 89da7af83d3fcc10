"""The faces and words of the cast at one table. They follow moments, which are public, so they give nothing away."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from cardtable.club.cast import character_of
from cardtable.club.cues import Cue, came_to_nothing, cues
from cardtable.club.meetings import remembered
from cardtable.club.players import PICTURES, PLAIN_PICTURE, Roster
from cardtable.core.match import GUEST, AnyMatch, Seat
from cardtable.core.message import Message, Verbatim
from cardtable.present.description import Shelf
from cardtable.present.moments import Moment, Motif, Rank
from cardtable.storage.statistics import PlayedMatch, sole_winner

_CHANCES = {Rank.SMALL: 0.25, Rank.NOTABLE: 0.6, Rank.GREAT: 1.0}
_PASSING = 0.05
"""The chance of a word on a plain small gain, of which a round has many."""
_FEATS = (Motif.KISS, Motif.CLAPS, Motif.SWEEP, Motif.RATTLE, Motif.BLAST, Motif.SPLAT, Motif.SNATCH)
_PAUSE = 4
"""For this many moments after a word, a feat gets none. Go-Stop has so many that they would use up the lines early."""


@dataclass(frozen=True, slots=True)
class Greeting:
    seat: int
    line: Message
    score: Message | None
    """That of their last match, if one of the two beat the other."""

    @property
    def words(self) -> Message:
        return self.line if self.score is None else Verbatim(self.line, "{x}\n{score}", score=self.score)


def _longest_unsaid(lines: Iterable[Message], earlier: Sequence[str]) -> Message:
    last_said = {text: place for place, text in enumerate(earlier)}
    return min(lines, key=lambda line: last_said.get(line.text, -1))


class Company:
    def __init__(self, seats: Sequence[Seat], roster: Roster, rng: Random) -> None:
        self._seats, self._roster, self._rng = seats, roster, rng
        self.characters = [character_of(seat) for seat in seats]
        self._moods: dict[int, str] = {}
        self._pause = 0
        self.said: set[str] = set()
        """The English of each line that has been said in this match."""

    @property
    def pictured(self) -> bool:
        """Whether anybody is a character, or has chosen a picture."""
        people = (seat for seat in self._seats if not seat.bot)
        return any(self.characters) or any(self._roster.picture(seat.key) in PICTURES for seat in people)

    def _pictures(self) -> dict[int, str]:
        """Of the people, by seat. Only one wears the plain picture, a guest last, and the rest borrow free ones."""
        found = {place: self._roster.picture(seat.key) for place, seat in enumerate(self._seats) if not seat.bot}
        plain = [place for place, picture in found.items() if picture == PLAIN_PICTURE]
        plain.sort(key=lambda place: (self._seats[place].key == GUEST, self._seats[place].key, self._seats[place].name))
        return found | dict(zip(plain[1:], (each for each in PICTURES if each not in found.values()), strict=False))

    def faces(self, thinking: int | None = None) -> tuple[str, ...]:
        pictures = self._pictures()
        return tuple(
            character.face(self._moods.get(place, "thinking" if place == thinking else "calm"))
            if character
            else "cast/bot"
            if seat.bot
            else pictures[place]
            for place, (seat, character) in enumerate(zip(self._seats, self.characters, strict=True))
        )

    def faces_at_the_end(self, winners: Sequence[int], blameless: bool) -> tuple[str, ...]:
        """With `blameless`, nobody has lost."""
        others = "calm" if blameless else "dismayed"
        self._moods = {seat: "glad" if seat in winners else others for seat in range(len(self._seats))}
        if any(self._seats[seat].bot is None for seat in winners):
            # One who goes easy on a person has been hoping for this.
            gentle = (seat for seat, each in enumerate(self.characters) if each and each.manner.gentle)
            self._moods |= dict.fromkeys(gentle, "glad")
        return self.faces()

    def calm(self) -> None:
        self._moods = {}

    def feel(self, moment: Moment) -> None:
        pleased = () if came_to_nothing(moment) else moment.favours
        self._moods = dict.fromkeys(moment.hurts, "dismayed") | dict.fromkeys(pleased, "glad")

    def greet(self, met: Mapping[int, PlayedMatch | None], as_a_team: bool, earlier: Sequence[str] = ()) -> Greeting:
        """A newcomer speaks, or else whoever saw the person last, with the fitting line that has waited longest.

        `met` holds each character's last match with the person, and `earlier` the English of the greetings of the
        matches before this one, oldest first.
        """
        seat = max(met, key=lambda seat: (True, "") if (last := met[seat]) is None else (False, last.match.updated))
        cue, score = remembered(met[seat], self._seats[seat].who)
        if as_a_team and score is not None:
            cue, score = Cue.AGAIN, None
        lines = self._lines(seat, cue)
        if score is not None:
            lines += self._lines(seat, Cue.AGAIN)
        line = _longest_unsaid(lines, earlier)
        self.said.add(line.text)
        return Greeting(seat, line, score)

    def answer(self, moment: Moment, shelf: Shelf) -> tuple[int, Message] | None:
        """Now and then one of them has something to say."""
        pausing, self._pause = self._pause > 0, max(self._pause - 1, 0)
        if pausing and moment.motif in _FEATS and moment.rank is not Rank.GREAT:
            return None
        passing = moment.rank is Rank.SMALL and moment.motif is Motif.GLEAM
        if self._rng.random() >= (_PASSING if passing else _CHANCES[moment.rank]):
            return None
        people = [place for place, seat in enumerate(self._seats) if seat.bot is None]
        speakers = (seat for seat, character in enumerate(self.characters) if character)
        if words := self._say((seat, cue) for seat in speakers for cue in cues(moment, seat, people, shelf)):
            self._pause = _PAUSE
        return words

    def parting(self, match: AnyMatch, earlier: Sequence[str] = ()) -> tuple[int, Message] | None:
        """Who has the last word of a finished match, and the fitting line that they have gone longest without.

        `earlier` is the English of the last words of the matches before it, oldest first.
        """
        speakers = [seat for seat, character in enumerate(self.characters) if character]
        if not speakers:
            return None
        standing, players = match.standing(), len(self._seats)
        sides = 1 if match.game.cooperative else standing.sides or players
        partners = [seat for seat in speakers if any((seat - person) % sides == 0 for person in match.people)]
        winners = {seat for seat in range(players) if sole_winner(seat, standing.winners, players, standing.sides)}
        seat = max(partners or speakers, key=lambda seat: (seat in winners, standing.scores[seat]))
        if match.abandoned:
            cue = Cue.BYE
        elif partners:
            cue = Cue.BYE_TEAM
        else:
            cue = Cue.BYE_WON if seat in winners else Cue.BYE_LOST if winners & match.people else Cue.BYE
        return seat, _longest_unsaid(self._lines(seat, cue) + self._lines(seat, Cue.BYE), earlier)

    def _lines(self, seat: int, cue: Cue) -> tuple[Message, ...]:
        from cardtable.club.voices import VOICES  # A table opens sooner without them.

        return VOICES[self._seats[seat].who][cue]

    def _say(self, occasions: Iterable[tuple[int, Cue]]) -> tuple[int, Message] | None:
        """One who has run out of fitting lines keeps quiet."""
        fresh = [
            (seat, line) for seat, cue in occasions for line in self._lines(seat, cue) if line.text not in self.said
        ]
        if not fresh:
            return None
        seat, line = self._rng.choice(fresh)
        self.said.add(line.text)
        return seat, line
