"""The middle of the table: the steps of the turn, and outside trading the beans that wait to be planted."""

from collections.abc import Iterator

from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.games.bohnanza.rules import beans
from cardtable.games.bohnanza.rules.fields import pays, winners
from cardtable.games.bohnanza.rules.legality import must_plant
from cardtable.games.bohnanza.rules.moves import Harvest
from cardtable.games.bohnanza.rules.options import Style
from cardtable.games.bohnanza.rules.state import Phase
from cardtable.games.bohnanza.rules.wording import turn_steps
from cardtable.games.bohnanza.table import art, planting
from cardtable.games.bohnanza.table.loose_cards import LooseCards
from cardtable.games.bohnanza.table.places import columns
from cardtable.games.bohnanza.table.reports import winner_line
from cardtable.games.bohnanza.table.viewer import Viewer
from cardtable.present.layout import Box, Button, Card, Glow, Item, Label, Size, Tone, Zone, spread


def steps(viewer: Viewer, room: Box) -> Iterator[Item]:
    turn = turn_steps(viewer.rules)
    boxes = columns(room, len(turn))[:: -1 if viewer.standpoint.right_to_left else 1]
    for number, (step, box) in enumerate(zip(turn, boxes, strict=True), 1):
        now = viewer.table.phase in step.phases
        text = Verbatim(number, "{x}  {title}", title=step.title)
        yield Zone(f"step:{number}", box, step.rule, glow=Glow.CAN if now else Glow.NONE, shade=0.55 if now else 0.16)
        yield Label(f"step-name:{number}", box.inset(4, 0), text, 12, Tone.ACCENT if now else Tone.MUTED, now, 0.5)


def planting_place(viewer: Viewer, loose: LooseCards, room: Box) -> Iterator[Item]:
    """Who does what, the beans to plant, and the price of making room for one."""
    table, seat = viewer.table, viewer.planter
    yield Zone("planting", room, shade=0.2)
    if table.phase is Phase.OVER:
        yield from _winners(viewer, room)
        return
    cards = table.aside[seat] if table.phase is Phase.SETTLE else table.face_up
    stuck, inner = planting.stuck(viewer), room.inset(14, 10)
    parts = columns(inner, 1 + bool(cards) + (stuck is not None), 14)
    yield from _step_in_words(viewer, parts[0], pictured=len(parts) < 3)
    if cards:
        name = Message("Beans to plant: {beans}", beans=beans.listed(card.bean for card in cards))
        yield Zone("to-plant", parts[1], name, shade=0)
        yield from loose.row(cards, spread(parts[1], art.card_size(min(inner.height, 150)), len(cards), 8), "to-plant")
    if stuck is not None:
        yield from _making_room(viewer, stuck, parts[-1])


def _step_in_words(viewer: Viewer, room: Box, pictured: bool) -> Iterator[Item]:
    phase = viewer.table.phase
    step = next(step for step in turn_steps(viewer.rules) if phase in step.phases)
    words = art.middle(room, Size(min(room.width, 400), 84))
    if pictured:
        picture = {Phase.FRESH: art.BACK, Phase.HARVEST: art.COIN}.get(phase, art.FRONT)
        yield Card("step-picture", Box(words.x, words.y + 10, 64, 64), picture, shadow=False)
        words = words._replace(x=words.x + 78, width=words.width - 78)
    title = Verbatim(Player(viewer.planter), "{x}: {title}", title=step.title)
    yield Label("step-title", words._replace(height=32), title, 18, Tone.ACCENT, True)
    rule = step.rule
    if phase is Phase.PLANT and viewer.table.planted and viewer.rules.style is Style.MARKET:
        rule = Message("The front card has been planted. The next one may be planted too, but need not be.")
    yield Label("step-rule", words._replace(y=words.y + 32, height=52), rule, 13, Tone.MUTED)


def _making_room(viewer: Viewer, card: beans.Card, room: Box) -> Iterator[Item]:
    seat = viewer.planter
    if must_plant(viewer.table) or viewer.held is not None:
        text, tone = Message("No field takes {bean}. Make room:", bean=beans.name(card.bean)), Tone.BAD
    else:
        text, tone = Message("To plant {bean} too, make room:", bean=beans.name(card.bean)), Tone.PLAIN
    yield Label("stuck", room._replace(height=20), text, 13, tone, True, 0.5)
    height = min((room.height - 22) / max(len(viewer.table.fields[seat]), 2), 50)
    clearable = planting.clearable(viewer)
    for place, index in enumerate(clearable):
        field = viewer.table.fields[seat][index]
        crop = beans.listed(each.bean for each in field)
        text = Plural(
            "Harvest {beans} for {n} coin", "Harvest {beans} for {n} coins", pays(viewer.rules, field), beans=crop
        )
        box = Box(room.x, room.y + 23 + place * height, room.width, height - 4)
        yield Button(f"clear:{index}", box, text, picture=art.token(field[0].bean))
    spared = [index for index, field in enumerate(viewer.table.fields[seat]) if field and index not in clearable]
    if spared and (why := viewer.refusal(seat, Harvest(spared[0]))):
        box = Box(room.x, room.y + 23 + len(clearable) * height, room.width, height - 4)
        yield Label("protected", box, why, 12, Tone.MUTED, align=0.5)


def _winners(viewer: Viewer, room: Box) -> Iterator[Item]:
    trophy = art.middle(room._replace(height=room.height * 0.7), Size(72, 72))
    yield Card("trophy", trophy, "icons/trophy", shadow=False)
    text = winner_line(winners(viewer.table))
    yield Label(
        "winner", Box(room.x + 10, room.y + room.height * 0.6, room.width - 20, 44), text, 22, Tone.ACCENT, True, 0.5
    )
