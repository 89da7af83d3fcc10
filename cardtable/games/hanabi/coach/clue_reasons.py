"""Finds the facts of a clue, from the view of its giver or of anybody who watches."""

from collections.abc import Iterable, Iterator

from cardtable.core.bot import Company
from cardtable.core.facts import Fact
from cardtable.games.hanabi.coach import clue_facts
from cardtable.games.hanabi.coach.card_reasons import chop_of
from cardtable.games.hanabi.coach.facts import Called, Card, card_in
from cardtable.games.hanabi.coach.meanings import Point, reading_of
from cardtable.games.hanabi.rules import knowledge, scoring, turns
from cardtable.games.hanabi.rules.model import Clued, View


class ClueReasons:
    def __init__(self, view: View, company: Company, clue: Clued) -> None:
        """`view` is from just before the clue."""
        table = view.table
        self._view, self._table, self._clue, self._hint = view, table, clue, clue.hint
        self._playable, self._needed = knowledge.playable(table), knowledge.needed(table)
        self._was = {card: table.marks[card].possible for card in reversed(table.hands[clue.to])}
        self._now = {
            card: turns.marked(table.rules, table.marks[card], clue.hint, card in clue.touched).possible
            for card in self._was
        }
        self._fresh = [card for card in reversed(clue.touched) if not table.marks[card].positive]
        self._chop = chop_of(table, clue.to)
        at_risk = knowledge.critical(table) & ~self._playable if table.deck_left else 0
        self._rescued = self._chop in self._among(self._fresh, at_risk)
        self._reading = None if view.seat is None else reading_of(view, company, clue)

    def facts(self) -> list[Fact]:
        gains = [*self._plays(), *self._conventions(), *self._rescue()]
        return [*gains, *self._news(bool(gains)), *self._turns(), *self._faults(bool(gains))]

    def _cards(self, numbers: Iterable[int]) -> tuple[Card, ...]:
        return tuple(card_in(self._view, number) for number in numbers)

    def _among(self, cards: Iterable[int], faces: int) -> list[int]:
        """Those that the reader sees to have one of these faces."""
        return [card for card in cards if (face := self._view.faces[card]) and face.bit & faces]

    def _told_of(self) -> list[int]:
        return [card for card in self._was if card in self._clue.touched and self._now[card] != self._was[card]]

    def _plays(self) -> Iterator[Fact]:
        table = self._table
        proved = [
            card
            for card, now in self._now.items()
            if knowledge.sure_play(table, card, now) and not knowledge.sure_play(table, card, self._was[card])
        ]
        unproved = [card for card in self._told_of() if not knowledge.sure_play(table, card, self._was[card])]
        pointed = self._among(unproved, self._playable)
        faces = {self._view.faces[card] for card in pointed}
        if proved and len(faces) < 2:
            yield clue_facts.Proves(self._hint, self._cards(proved[:1]), weight=2.2)
        elif pointed:
            yield clue_facts.PointsOut(self._hint, self._cards(pointed), weight=1 + len(faces))
        elif self._reading and self._reading.point is Point.PLAY and self._reading.card in self._clue.touched:
            yield Called(card_in(self._view, self._reading.card), self._hint, weight=1.5)

    def _conventions(self) -> Iterator[Fact]:
        if self._reading is None:
            return
        point, card = self._reading
        cards, face = self._cards([card]), self._view.faces[card]
        if point in (Point.PROMPT, Point.FINESSE) and (face is None or face.bit & self._needed):
            yield (clue_facts.Prompts if point is Point.PROMPT else clue_facts.Finesses)(self._hint, cards, weight=3)
        elif point is Point.PERHAPS_FINESSE:
            yield clue_facts.MayFinesse(self._hint, cards, weight=2)
        elif point is Point.SAVE and card == self._chop and not self._among([card], self._playable):
            yield clue_facts.Saves(self._hint, cards, weight=3 if self._rescued else 1.2, vital=self._rescued)
        elif point is Point.WAIT and self._follows_clued_card(card):
            yield clue_facts.Delays(self._hint, cards, weight=1.8)
        elif point is Point.MOVED:
            yield clue_facts.MovesChop(self._hint, cards, weight=1.2)

    def _follows_clued_card(self, focus: int) -> bool:
        """Whether, for all that the reader sees, its suit's next card is clued and the focus is a later one."""
        table, faces = self._table, self._view.faces
        clued = [card for hand in table.hands for card in hand if table.marks[card].positive or card in self._fresh]
        masks = {
            card: face.bit if (face := faces[card]) else self._now.get(card, table.marks[card].possible)
            for card in clued
        }
        later = masks.pop(focus) & self._needed & ~self._playable
        links = (link for mask in masks.values() for link in table.rules.suit_set.faces_in(mask & self._playable))
        return any(later & knowledge.suit_mask(link.slot) for link in links)

    def _rescue(self) -> Iterator[Fact]:
        """Where the clue is not known to be a save."""
        if self._rescued and self._reading != (Point.SAVE, self._chop):
            yield clue_facts.Rescues(self._hint, self._cards(self._fresh[-1:]), weight=3, vital=True)

    def _news(self, gains: bool) -> Iterator[Fact]:
        was, now = self._was, self._now
        useless = [card for card in was if was[card] & self._needed and not now[card] & self._needed]
        if useless and not gains:
            yield clue_facts.ShowsUseless(self._hint, self._cards(useless[:1]), weight=0.7)
        clued = [card for card in was if self._table.marks[card].positive and card not in useless]
        if warned := [card for card in clued if was[card] & self._playable and not now[card] & self._playable]:
            yield clue_facts.Warns(self._hint, self._cards(warned[:1]), weight=0.6)
        if not gains and (kept := self._among(self._fresh, self._needed)):
            yield clue_facts.Keeps(self._hint, self._cards(kept), weight=0.4)

    def _turns(self) -> Iterator[Fact]:
        table, pace = self._table, scoring.pace(self._table)
        yield clue_facts.Passes(self._hint, weight=0)
        if table.tokens == table.rules.max_tokens:
            yield clue_facts.NoDiscards(weight=0.1)
        if pace is not None and table.deck_left and (pace < table.rules.players or table.deck_left == 1):
            yield clue_facts.BuysTime(weight=0.8)
        if table.tokens == 1 and table.deck_left:
            yield clue_facts.SpendsLastToken(self._hint, weight=-0.5)

    def _faults(self, gains: bool) -> Iterator[Fact]:
        view, now = self._view, self._now
        if trash := [card for card in self._among(self._fresh, ~self._needed) if now[card] & self._needed]:
            yield clue_facts.TouchesTrash(self._hint, self._cards(trash), weight=-0.9)
        clued = [card for hand in self._table.hands for card in hand if self._table.marks[card].positive]
        faces = [view.faces[card] for card in (*clued, *self._fresh)]
        if twins := [card for card in self._among(self._fresh, self._needed) if faces.count(view.faces[card]) > 1]:
            yield clue_facts.TouchesTwin(self._hint, self._cards(twins[:1]), weight=-0.7)
        misleads = self._reading and self._reading.point in (Point.MISPLAY, Point.MISREAD, Point.MISTAKEN)
        possible = knowledge.by_sight(view, self._clue.to)
        unplayable = self._among(self._clue.touched, ~self._playable)
        tempting = [card for card in unplayable if now[card] & possible[card] & self._playable]
        if tempting and (misleads or not gains):
            worst = next((card for card in tempting if self._reading and card == self._reading.card), tempting[-1])
            yield clue_facts.Tempts(self._hint, self._cards([worst]), weight=-2.5 if misleads else -0.8)
        if not gains and view.seat == self._clue.seat and not self._among(self._told_of(), self._playable):
            early = () if self._chop in self._fresh or self._among(self._fresh, ~self._needed) else self._fresh
            yield clue_facts.GetsNothingPlayed(self._hint, self._cards(early), not self._fresh, weight=-0.6)
