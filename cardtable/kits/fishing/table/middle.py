"""The middle of the table: the field, the stock and the round's notices."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from statistics import mode

from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.kits.fishing.coach.naming import COUNTED
from cardtable.kits.fishing.rules.events import DealerDrawn, Flipped, Played, Struck
from cardtable.kits.fishing.rules.moves import Call
from cardtable.kits.fishing.rules.state import Phase, Table
from cardtable.kits.fishing.table.faces import INK, STOCK, card_size, kind_picture
from cardtable.kits.fishing.table.holdings import as_cards_lie
from cardtable.kits.fishing.table.plan import TablePlan, centred, wanted_places
from cardtable.kits.fishing.table.scene import FIELD, PLACE, Scene
from cardtable.kits.fishing.table.staging import Poster, Staging
from cardtable.kits.flowers.cards import KINDS, Card, Kind, Suit, by_month, suit_of
from cardtable.kits.flowers.words import picture, title
from cardtable.kits.rounds.length import Length, Rounds
from cardtable.present import layout
from cardtable.present.dilemma import Answer, dilemma
from cardtable.present.layout import Box, Glow, Item, Label, Mark, Tone, Zone, spread

_TAG = Box(0.03, 0.58, 0.94, 0.21)
"""Where a name goes on a card."""


def heaps(staging: Staging, table: Table) -> dict[Suit, tuple[int, list[Card]]]:
    """Each month's place, and its cards in the order they came. A month keeps its place while any card of it lies."""
    found: dict[Suit, tuple[int, list[Card]]] = {}
    heap = table.capture.heap
    for event in table.history:
        laid, lifted = event.traffic()
        for card in lifted:
            _, cards = found.get(heap(card), (0, []))
            if card in cards:
                cards.remove(card)
                if not cards:
                    del found[heap(card)]
        for card in laid:
            if staging.goes_to_field(card) or not isinstance(event, Played | Flipped):
                if heap(card) not in found:
                    found[heap(card)] = _free_place(found), []
                found[heap(card)][1].append(card)
        if len(laid) > 3:
            # Of the cards dealt to one place, the best lies on top.
            for _, cards in found.values():
                cards.sort(reverse=True)
    return found


def _free_place(found: dict[Suit, tuple[int, list[Card]]]) -> int:
    taken = {place for place, _ in found.values()}
    return next(place for place in count() if place not in taken)


def middle(scene: Scene, plan: TablePlan) -> Iterator[Item]:
    selected = scene.draft.selected
    yield Zone(
        FIELD, plan.field, Message("Field", note="the face-up cards in the middle"), selected is not None, shade=0.12
    )
    if scene.answers:
        yield from _question(scene, plan, *scene.answers)
        return
    yield from _stock(scene, plan)
    if poster := scene.staging.poster(scene.table):
        yield from _poster(scene, poster, plan.spot.inset(-10, -1))
    yield from _notices(scene, plan.notices)
    if plan.wanted:
        me = scene.standpoint.anchor
        yield from _wanted(scene, "theirs", scene.table.opponents(me), plan.wanted[0])
        yield from _wanted(scene, "own", (me,) if me in scene.table.playing else (), plan.wanted[1])
    for place in range(scene.staging.face_down(scene.table)):
        yield scene.back(f"{FIELD}:{place}", centred(plan.places[place], plan.card))
    table, found = scene.table, heaps(scene.staging, scene.table)
    held_up = _held_up(scene)
    focus = None if scene.focus is None else table.capture.heap(scene.focus)
    taken = [plan.places[place % len(plan.places)] for place, _ in found.values()]
    laying = selected is not None and scene.staging.goes_to_field(selected) and not table.matches(selected)
    taken += [plan.places[_free_place(found)]] if laying else []
    # The heap being aimed at opens out, and so must lie above its neighbours.
    for suit, (place, cards) in sorted(found.items(), key=lambda heap: (heap[0] == focus, heap[1][0])):
        if lying := [card for card in cards if card not in held_up]:
            room = plan.places[place % len(plan.places)]
            yield from _heap(scene, plan, suit, _widened(room, taken, plan) if len(lying) > 1 else room, lying)
    if laying:
        box, words = centred(plan.places[_free_place(found)], plan.card), Message("Lay it here")
        yield Zone(
            PLACE, box, words, active=True, glow=Glow.TARGET, hint=Message("Here", note="where a card can be laid")
        )
    for order, card in enumerate(held_up):
        yield scene.card(card, plan.spot._replace(x=plan.spot.x + 10 * order), FIELD)


def _held_up(scene: Scene) -> list[Card]:
    """The pending cards that wait beside the stock, and not on a heap."""
    table = scene.table
    held_up = [card for card in table.pending if not scene.staging.goes_to_field(card) and card != scene.just_flipped]
    if scene.just_flipped is not None:
        held_up.append(scene.just_flipped)
    if table.phase is Phase.TAKE and not scene.moving:
        held_up.append(table.pending[0])
    for card in table.pending:
        # A card that takes another month's has no heap to land on.
        if card not in held_up and any(suit_of(each) != suit_of(card) for each in table.matches(card)):
            held_up.append(card)
    return held_up


def _question(scene: Scene, plan: TablePlan, first: Answer, second: Answer) -> Iterator[Item]:
    """The field draws up into a strip, since it bears on the answer."""
    inner = plan.field.inset(6)
    strip = inner._replace(height=max(inner.height - 168, 40))
    cards = by_month(scene.table.field, scene.staging.game.months)
    for card, box in zip(cards, spread(strip, card_size(min(strip.height, 96)), len(cards), gap=4), strict=True):
        yield scene.card(card, box, FIELD)
    yield from dilemma(
        Box(inner.x, strip.bottom + 5, inner.width, inner.height - strip.height - 5), first, second, 0.44
    )


def _widened(place: Box, taken: list[Box], plan: TablePlan) -> Box:
    """A heap may spread into the near half of an empty place on either side."""

    def free(side: int) -> bool:
        near = [box for box in plan.places if box.y == place.y and 0 < side * (box.x - place.x) < 1.5 * place.width]
        return bool(near) and near[0] not in taken

    left, right = (place.width * 0.42 * free(side) for side in (-1, 1))
    return Box(place.x - left, place.y, place.width + left + right, place.height)


def _heap(scene: Scene, plan: TablePlan, suit: Suit, place: Box, cards: list[Card]) -> Iterator[Item]:
    table, size, note = scene.table, plan.card, scene.staging.heap_note(scene.table, suit)
    cards = [*(note.beneath if note else ()), *cards]
    choosing = scene.draft.selected is not None or scene.asks(Phase.TAKE)
    targets = () if scene.focus is None or scene.focus in table.field else table.matches(scene.focus)
    aimed = any(card in targets for card in cards)
    step = min(size.width * 0.8, (place.width + (16 if len(cards) > 2 else 6) - size.width) / max(len(cards) - 1, 1))
    if note or any(card in table.pending for card in cards):
        # Cards that belong together lie close.
        step = min(step, size.width * 0.35)
    if aimed and choosing and len(cards) == 2:
        step = max(step, size.width * 0.66)
    left = place.x + (place.width - size.width - step * (len(cards) - 1)) / 2
    top = place.y + (place.height - size.height) / 2
    for order, card in enumerate(cards):
        # A card that has just landed lies askew on its match.
        drop = 7 if card in table.pending and order else 0
        glow = Glow.TARGET if card in targets else Glow.NONE
        box = Box(left + step * order, top + drop, *size)
        item = scene.card(card, box, FIELD, glow, active=choosing and card not in table.pending)
        if drop:
            item = replace(item, tilt=_tilt(card))
        if note and card == cards[-1]:
            tag = Mark(_TAG, note.tag, fill=INK, ink="#ffd873")
            name = Verbatim(note.words, "{x} · {card}", card=item.name or "")
            item = replace(item, name=name, marks=(*item.marks, tag))
        yield item


def _tilt(card: Card) -> int:
    """From 6 to 10 degrees either way, and always the same for one card."""
    degrees = 6 + card * 7 % 5
    return degrees if card % 2 else -degrees


def _stock(scene: Scene, plan: TablePlan) -> Iterator[Item]:
    table, staging = scene.table, scene.staging
    size = table.stock - staging.face_down(table) if table.history else len(staging.game.deck(table.options))
    name = Plural("Stock: {n} card", "Stock: {n} cards", size)
    if not size:
        yield Zone(STOCK, plan.stock, name, shade=0.16)
        return
    for layer in range(min((size - 1) // 5, 3), 0, -1):
        box = plan.stock._replace(x=plan.stock.x + 1.6 * layer, y=plan.stock.y + 1.6 * layer)
        yield replace(scene.back(f"{STOCK}:{layer}", box), origin="")
    can_flip = scene.asks(Phase.PLAY) and Call.FLIP in scene.staging.game.moves(scene.table)
    marks = (Mark(Box(0.3, 0.74, 0.4, 0.18), Verbatim(size), fill=INK),) if scene.table.history else ()
    glow = Glow.CAN if can_flip else Glow.NONE
    yield replace(scene.back(STOCK, plan.stock), name=name, marks=marks, active=can_flip, glow=glow, origin="")


def _poster(scene: Scene, poster: Poster, room: Box) -> Iterator[Item]:
    yield Zone("poster", room, Verbatim(poster.title, "{x}: {what}", what=poster.meaning), shade=0.45)
    inner = room.inset(3)
    yield Label("poster:title", inner._replace(height=18), poster.title, 13, Tone.ACCENT, True, 0.5)
    body = inner.inset(0, 20)
    if poster.words:
        yield Label("poster:words", body, poster.words, 12, align=0.5)
    places = spread(body, card_size(min(body.height, body.width * 0.7)), len(poster.cards), gap=1)
    for card, box in zip(poster.cards, places, strict=True):
        name = Verbatim(title(card), "{x} · {what}", what=poster.meaning)
        glow = Glow.DIM if any(card in pile for pile in scene.table.piles) else Glow.NONE
        yield layout.Card(f"poster:{card}", box, picture(card, scene.deck), name, "poster", glow=glow)
    yield Label(
        "poster:caption", inner._replace(y=inner.bottom - 18, height=18), poster.caption, 13, bold=True, align=0.5
    )


def round_name(table: Table, length: Length) -> Message:
    if isinstance(length, Rounds):
        return Message("Round {number} of {rounds}", number=table.round + 1, rounds=length.count)
    return Message("Round {number}", number=table.round + 1)


def _notices(scene: Scene, room: Box) -> Iterator[Item]:
    table, notices = scene.table, scene.staging.notices(scene.table)
    for strike in table.past(Struck):
        month = scene.staging.game.months[strike.suit]
        notices += (Message("Lightning used on month {month}", note="the wild card is spent; short", month=month),)
    length, number = scene.staging.game.length(table), Verbatim(table.round + 1)
    if isinstance(length, Rounds):
        number = Verbatim(table.round + 1, "{x} / {length}", length=length.count)
    # Beside a ring of players the column is narrow, and a notice takes three lines.
    deepest = 32 if room.width > 80 else 48
    caption = 14 if room.height >= 38 + 14 * len(notices) else 0
    depth = min((room.height - caption - 24) / len(notices), deepest) if notices else 0
    top = room.y + (room.height - caption - 24 - depth * len(notices)) / 2
    if caption:
        yield Label("round", Box(room.x, top, room.width, 15), Message("Round"), 12, Tone.MUTED, align=0.5)
    yield Label("round:number", Box(room.x, top + caption, room.width, 24), number, 19, bold=True, align=0.5)
    for place, notice in enumerate(notices):
        box = Box(room.x, top + caption + 24 + depth * place, room.width, depth)
        yield Label(f"notice:{place}", box, notice, 12, Tone.ACCENT, bold=True, align=0.5)


def _wanted(scene: Scene, side: str, seats: tuple[int, ...], room: Box) -> Iterator[Item]:
    """Pictures of the cards that would complete a set for these seats. Where any of a kind will do, its sign."""
    # A kind equals the card of the same number, so they can't share a dictionary.
    cards: dict[Card, Message] = {}
    kinds: dict[Kind, Message] = {}
    near: dict[int, int] = {}
    for seat in seats if scene.table.phase is not Phase.OVER else ():
        for wanted, text in _lacking(scene, seat):
            near.setdefault(scene.table.side(seat), seat)
            if isinstance(wanted, Kind):
                kinds.setdefault(wanted, text)
            else:
                cards.setdefault(wanted, text)
    if not near or not scene.standpoint.aided:
        return
    key, words = f"wanted:{side}", _who_needs(scene, *near.values())
    yield Zone(key, room, shade=0.2)
    caption = Box(room.x + 2, room.y + 2, room.width - 4, 15)
    yield Label(f"{key}:name", caption, words, 11, Tone.GOOD if side == "own" else Tone.BAD, align=0.5)
    row = Box(room.x + 4, room.y + 18, room.width - 8, room.height - 22)
    for_cards, for_signs = wanted_places(row, len(cards), len(kinds))
    for (card, name), box in zip(cards.items(), for_cards, strict=True):
        yield layout.Card(f"{key}:{card}", box, picture(card, scene.deck), name, key)
    for (kind, name), box in zip(kinds.items(), for_signs, strict=True):
        yield layout.Card(f"{key}:{kind.name.lower()}", box, kind_picture(kind), name, key, shadow=False)


def _lacking(scene: Scene, seat: int) -> Iterator[tuple[Card | Kind, Message]]:
    table, player = scene.table, Player(seat)
    holding = as_cards_lie(scene.holdings.seats[seat], table, seat)
    growing = [combo for combo in holding.made if combo.key in COUNTED]
    for combo in growing if growing and scene.staging.point_short(table, seat) else ():
        kind, term = mode(KINDS[card] for card in combo.cards), scene.staging.terms[combo.key].name
        yield kind, Message("{player} needs one more card for {set}.", player=player, set=term)
    for aim in holding.aims:
        if not aim.alive or aim.missing != 1:
            continue
        term = scene.staging.terms[aim.goal.key].name
        if aim.goal.key in COUNTED:
            kind = mode(KINDS[card] for card in aim.goal.cards)
            yield kind, Message("{player} needs one more card for {set}.", player=player, set=term)
        elif not aim.counted:
            for card in sorted(aim.open):
                yield card, Message("{player} needs {card} for {set}.", player=player, card=title(card), set=term)


def _who_needs(scene: Scene, seat: int, *more: int) -> Message:
    if more:
        return Message("Others need", note="caption over the cards that would complete a set")
    if seat == scene.standpoint.anchor and scene.standpoint.people == {seat}:
        return Message("You need", note="caption over the cards that would complete a set")
    return Message("{player} needs", note="caption over the cards that would complete a set", player=Player(seat))


def dealer_draw(scene: Scene, plan: TablePlan, draw: DealerDrawn) -> Iterator[Item]:
    """Each player's card, with their name on it."""
    left, right = min(place.x for place in plan.places), max(place.right for place in plan.places)
    size, players = card_size(plan.card.height * 1.3), len(draw.draws)
    if players * (size.width + 8) <= right - left:
        boxes = spread(Box(left, plan.field.y, right - left, plan.field.height), size, players, gap=24)
    else:
        boxes = sorted((centred(place, plan.card) for place in plan.places[:players]), key=lambda box: (box.y, box.x))
    for (seat, card), box in zip(draw.draws, boxes, strict=True):
        glow = Glow.TARGET if seat == draw.dealer else Glow.NONE
        item = scene.card(card, box, FIELD, glow)
        yield replace(item, marks=(*item.marks, Mark(_TAG, Verbatim(Player(seat)), fill=INK)))
