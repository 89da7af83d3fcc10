"""Where things go on the table."""

from itertools import product

from cardtable.kits.fishing.table.plan import wanted_places
from cardtable.present.clearing import gap
from cardtable.present.layout import Box


def test_the_sign_of_a_needed_kind_covers_nothing_and_stays_in_its_box():
    for width, count, kinds in product((60, 76, 120), range(6), range(1, 4)):
        cards, signs = wanted_places(Box(0, 0, width, 42), count, kinds)
        assert (len(cards), len(signs)) == (count, kinds)
        for place, sign in enumerate(signs):
            assert all(gap(sign, other) > 0 for other in (*cards, *signs[:place]))
            assert min(sign.x, sign.y, width - sign.right, 42 - sign.bottom) > -0.01
