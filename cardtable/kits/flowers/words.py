"""What the cards, their flowers and their kinds are called."""

from collections import Counter
from collections.abc import Iterable

from cardtable.core.message import Message, Plural, Verbatim
from cardtable.kits.flowers.cards import BY_NAME, NAMES, Card, Kind, is_joker, suit_of

FLOWERS = (
    Message("Pine"),
    Message("Plum"),
    Message("Cherry"),
    Message("Wisteria"),
    Message("Iris"),
    Message("Peony"),
    Message("Bush Clover"),
    Message("Silver Grass"),
    Message("Chrysanthemum"),
    Message("Maple"),
    Message("Willow"),
    Message("Paulownia"),
)
"""By suit."""

MONTHS = (
    Message("January"),
    Message("February"),
    Message("March"),
    Message("April"),
    Message("May"),
    Message("June"),
    Message("July"),
    Message("August"),
    Message("September"),
    Message("October"),
    Message("November"),
    Message("December"),
)

NATIVE_FLOWERS = {
    "hanafuda": (
        *("松 matsu", "梅 ume", "桜 sakura", "藤 fuji", "菖蒲 ayame", "牡丹 botan"),
        *("萩 hagi", "芒 susuki", "菊 kiku", "紅葉 momiji", "柳 yanagi", "桐 kiri"),
    ),
    "hwatu": (
        *("송학 songhak", "매조 maejo", "벚꽃 beotkkot", "흑싸리 heukssari", "난초 nancho", "모란 moran"),
        *("홍싸리 hongssari", "공산 gongsan", "국진 gukjin", "단풍 danpung", "비 bi", "오동 odong"),
    ),
}
"""By deck, then suit."""

NATIVE_KINDS = {
    "hanafuda": ("光 hikari", "種 tane", "短冊 tanzaku", "カス kasu"),
    "hwatu": ("광 gwang", "열끗 yeolkkeut", "띠 tti", "피 pi"),
}
"""By deck, then kind."""

KIND_NAMES = {
    Kind.BRIGHT: Message("Bright", note="kind of card"),
    Kind.ANIMAL: Message("Animal", note="kind of card"),
    Kind.RIBBON: Message("Ribbon", note="kind of card"),
    Kind.JUNK: Message("Junk", note="kind of card"),
}
KIND_GROUPS = {
    Kind.BRIGHT: Message("Brights"),
    Kind.ANIMAL: Message("Animals"),
    Kind.RIBBON: Message("Ribbons"),
    Kind.JUNK: Message("Junk", note="a pile of these cards"),
}

_FIGURES = {
    "pine-crane": Message("Crane"),
    "pine-ribbon": Message("Pine Ribbon"),
    "plum-warbler": Message("Warbler"),
    "plum-ribbon": Message("Plum Ribbon"),
    "cherry-curtain": Message("Curtain", note="the card"),
    "cherry-ribbon": Message("Cherry Ribbon"),
    "wisteria-cuckoo": Message("Cuckoo"),
    "wisteria-ribbon": Message("Wisteria Ribbon"),
    "iris-bridge": Message("Bridge", note="the card"),
    "iris-ribbon": Message("Iris Ribbon"),
    "peony-butterflies": Message("Butterflies"),
    "peony-ribbon": Message("Peony Ribbon"),
    "clover-boar": Message("Boar"),
    "clover-ribbon": Message("Bush Clover Ribbon"),
    "grass-moon": Message("Moon"),
    "grass-geese": Message("Geese"),
    "chrysanthemum-cup": Message("Sake Cup"),
    "chrysanthemum-ribbon": Message("Chrysanthemum Ribbon"),
    "maple-deer": Message("Deer"),
    "maple-ribbon": Message("Maple Ribbon"),
    "willow-rainman": Message("Rain Man"),
    "willow-swallow": Message("Swallow", note="the bird"),
    "willow-ribbon": Message("Willow Ribbon"),
    "willow-lightning": Message("Lightning"),
    "paulownia-phoenix": Message("Phoenix"),
    "paulownia-yellow": Message("Coloured Paulownia"),
}
JOKER = Message("Joker")
_TITLES = tuple(
    JOKER if is_joker(card) else _FIGURES.get(name, FLOWERS[suit_of(card)]) for name, card in BY_NAME.items()
)


def title(card: Card) -> Message:
    """A card is called after its figure, and a plain one after its flower."""
    return _TITLES[card]


def titles(cards: Iterable[Card]) -> tuple[Message, ...]:
    """Cards of one name are counted: a month's two plain cards, or jokers."""
    return tuple(_several(name, count) for name, count in Counter(_TITLES[card] for card in cards).items())


def _several(name: Message, count: int) -> Message:
    if count == 1:
        return name
    if name == JOKER:
        return Plural("{n} joker", "{n} jokers", count, note="in a list of captured cards")
    return Message("two {flower} junk", note="in a list of captured cards", flower=name)


def picture(card: Card, deck: str) -> str:
    """Only the hwatu deck has jokers."""
    return f"decks/{'hwatu' if is_joker(card) else deck}/{NAMES[card]}"


def with_native(name: Message, native: str) -> Message:
    return Verbatim(name, "{x} · {native}", native=native)


FOUR_ORCHIDS, _FOUR_IRISES = Message("Four orchids"), Message("Four irises")
KOREAN_NAMES = {
    FLOWERS[3]: Message("Black Bush Clover"),
    FLOWERS[4]: Message("Orchid"),
    FLOWERS[6]: Message("Red Bush Clover"),
    _FIGURES["wisteria-ribbon"]: Message("Black Bush Clover Ribbon"),
    _FIGURES["iris-ribbon"]: Message("Orchid Ribbon"),
    _FIGURES["clover-ribbon"]: Message("Red Bush Clover Ribbon"),
    _FOUR_IRISES: FOUR_ORCHIDS,
}
"""What the same cards and sets are called on the Korean deck."""
JAPANESE_NAMES = {FOUR_ORCHIDS: _FOUR_IRISES}
"""What a Korean set is called on the Japanese deck."""


def flower(suit: int, deck: str) -> Message:
    return KOREAN_NAMES.get(FLOWERS[suit], FLOWERS[suit]) if deck == "hwatu" else FLOWERS[suit]


DECKS: dict[int | str, Message] = {"hanafuda": Message("Japanese hanafuda"), "hwatu": Message("Korean hwatu")}
