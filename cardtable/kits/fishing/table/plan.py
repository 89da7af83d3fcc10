"""Where everything goes. Play runs anticlockwise, so the next player sits on the right."""

from dataclasses import dataclass
from functools import lru_cache

from cardtable.kits.fishing.table.faces import card_size
from cardtable.kits.fishing.table.scene import Scene
from cardtable.kits.rounds.seats import turn_order
from cardtable.present.layout import SMALLEST, Box, Size, spread

GAP = 6
_OPEN_SHARE = 0.66
"""With all cards open, every hand has this share of the usual height of one's own."""
_SIDES = {3: (1, 1), 4: (1, 2), 5: (2, 1), 6: (2, 2)}
"""By the number of opponents: how many sit on each side, and how many across."""


@dataclass(frozen=True, slots=True)
class TablePlan:
    plates: dict[int, Box]
    """By seat."""
    idle: dict[int, Box]
    hand: Box
    field: Box
    card: Size
    """On the field."""
    stock: Box
    spot: Box
    """Where a flipped card is held up."""
    notices: Box
    places: tuple[Box, ...]
    """One for each month that may lie on the field, from the middle outwards."""
    wanted: tuple[Box, ...] = ()
    """Where there is room: for the cards that the opponents lack, and those that the viewer lacks."""
    open_hands: tuple[tuple[int, Box], ...] = ()
    """By seat, under the plates. Only in a replay with all cards open."""


def columns(room: Box, count: int, gap: float = GAP) -> list[Box]:
    width = (room.width - gap * (count - 1)) / count
    return [Box(room.x + (width + gap) * place, room.y, width, room.height) for place in range(count)]


def rows(room: Box, count: int) -> list[Box]:
    height = (room.height - GAP * (count - 1)) / count
    return [Box(room.x, room.y + (height + GAP) * place, room.width, height) for place in range(count)]


def centred(room: Box, size: Size) -> Box:
    return Box(room.x + (room.width - size.width) / 2, room.y + (room.height - size.height) / 2, *size)


def plan(scene: Scene) -> TablePlan:
    table, standpoint = scene.table, scene.standpoint
    seating = standpoint.anchor, table.players, table.playing, scene.staging.all_play
    return _plan(standpoint.size, *seating, bool(standpoint.open_views))


@lru_cache(8)
def _plan(size: Size, anchor: int, players: int, in_round: tuple[int, ...], all_play: bool, opened: bool) -> TablePlan:
    width, height = size
    # Beyond these shapes more room would only pull the cards apart.
    room = centred(Box(0, 0, width, height), Size(min(width, 1040), min(height, 680))).inset(GAP)
    me, *others = turn_order(anchor, players)
    if all_play and len(others) > 2:
        return _ring(room, me, others)
    playing = [seat for seat in others if seat in in_round]
    return _facing(room, me, playing, [seat for seat in others if seat not in playing], opened and len(playing) <= 2)


def _facing(room: Box, me: int, others: list[int], idle: list[int], opened: bool) -> TablePlan:
    """The opponents in a row across the table."""
    extra = room.height + 2 * GAP - SMALLEST.height
    top = Box(room.x, room.y, room.width, (80 if len(others) == 1 else 110) + extra * 0.2)
    reach = (116 if len(others) == 1 else 108) + extra * 0.15
    reach *= _OPEN_SHARE if opened else 1
    shown = Box(room.x, top.bottom + GAP, room.width, reach if opened else -GAP)
    hand = Box(room.x, room.bottom - reach, room.width, reach)
    depth = (80 if len(others) == 1 else 74) + extra * 0.2
    own = Box(room.x, hand.y - 11 - depth, room.width, depth)
    field = Box(room.x, shown.bottom + GAP, room.width, own.y - shown.bottom - 2 * GAP)
    inner = field.inset(8, 5)
    side, abreast = 88, (len(idle) + 1) // 2
    right = max(side, 57 * abreast)
    places = _grid(Box(inner.x + side, inner.y, inner.width - side - right, inner.height), 6, 2)
    card = _fitting(places[0])
    stock, spot = (centred(box, card) for box in rows(inner._replace(width=side - 8), 2))
    notices = Box(inner.right - right + 4, inner.y, right - 4, inner.height)
    chips, wanted = {}, []
    if idle:
        notices, *boxes = rows(notices, 3)
        if abreast > 1:
            boxes = [part for box in boxes for part in columns(box.inset(-4, -2), abreast, gap=2)]
        chips = dict(zip(idle, boxes, strict=False))
    elif not opened:
        wanted = [notices._replace(height=64), notices._replace(y=notices.bottom - 64, height=64)]
        notices = notices.inset(0, 66)
    plates = {me: own, **dict(zip(others, reversed(columns(top, len(others))), strict=True))}
    hands = tuple(zip(others, reversed(columns(shown, len(others), 3 * GAP)), strict=True)) if opened else ()
    return TablePlan(plates, chips, hand, field, card, stock, spot, notices, places, tuple(wanted), hands)


def _ring(room: Box, me: int, others: list[int]) -> TablePlan:
    """Four to seven players all round the field. Their hands are small, so one's own lies beside the captures."""
    beside, across = _SIDES[len(others)]
    top = Box(room.x, room.y, room.width, 80 if across == 1 else 104)
    own, hand = columns(Box(room.x, room.bottom - 116, room.width, 116), 2)
    middle = Box(room.x, top.bottom + GAP, room.width, hand.y - 11 - top.bottom - GAP)
    side = 150 + (room.width + 2 * GAP - SMALLEST.width) * 0.25
    left, right = middle._replace(width=side), middle._replace(x=middle.right - side, width=side)
    field = middle.inset(side + GAP, 0)
    inner = field.inset(5)
    places = _grid(Box(inner.x + 74, inner.y, inner.width - 74, inner.height), 4, 3)
    card = _fitting(places[0])
    notices, stock, spot = rows(inner._replace(width=70), 3)
    boxes = (*reversed(rows(right, beside)), *reversed(columns(top, across)), *rows(left, beside))
    plates = {me: own, **dict(zip(others, boxes, strict=True))}
    return TablePlan(plates, {}, hand, field, card, centred(stock, card), centred(spot, card), notices, places)


def _grid(room: Box, across: int, down: int) -> tuple[Box, ...]:
    room = centred(room, Size(min(room.width, across * room.height / down * 1.02), room.height))
    cells = [
        (round(abs(column - (across - 1) / 2) + abs(line - (down - 1) / 2) * 0.7, 2), cell)
        for column, strip in enumerate(columns(room, across))
        for line, cell in enumerate(rows(strip, down))
    ]
    return tuple(cell for _, cell in sorted(cells, key=lambda ranked: ranked[0]))


def _fitting(place: Box) -> Size:
    """The largest card that leaves room for another of its month to peep out."""
    return card_size(min(place.height, place.width * 1.25))


def wanted_places(row: Box, cards: int, signs: int) -> tuple[list[Box], list[Box]]:
    """For the cards that a player needs, and the signs of kinds. Cards may overlap, but a sign lies clear of all."""
    card, gap = card_size(row.height), 2
    if not signs or not cards or (cards + signs) * (card.width + gap) - gap <= row.width:
        side = card.width if cards or not signs else min(card.width, (row.width + gap) / signs - gap)
        places = spread(row, Size(side, card.height), cards + signs, gap)
        return places[:cards], [centred(place, Size(side, side)) for place in places[cards:]]
    side = min(card.width * 0.75, (row.height + gap) / signs - gap)
    top = row.y + (row.height + gap - signs * (side + gap)) / 2
    column = [Box(row.right - side, top + (side + gap) * place, side, side) for place in range(signs)]
    return spread(row._replace(width=row.width - side - gap), card, cards, gap), column
