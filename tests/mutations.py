"""Seeded damage to bytes, text and JSON."""

import json
import re

from cardtable.storage.documents import MAX_NESTING

NUMBERS = [-1, 0, 1, 2, 3, 7, 48, 1000, 2**31, -(2**63), 2**64 - 1, 2**70, 10**4300 - 1, 0.5, 4.0, 1e308]
NUMBERS += [float("nan"), float("inf")]
WORDS = ["", " ", "0", "9", "-1", "99999", "9" * 5000, "٣", "²", "\ud800", "\udcff", "\0", "\n", "%1", "../x", "<b>"]
WORDS += ["red", "pine-1", "joker-6", "İ", "ß", "😀", "\u202e", "x" * 150, "x" * 1500, "{0}", "{x}", "|", "=", ",", "-"]
WORDS += ["0001-01-01T00:00+23:59", "9999-12-31T23:59-23:59"]
SPECS = ["#a;b", "~a;b", "g?m=a", "+.9f", ".0%", ">999999999", "acc"]
"""What a phrase may ask of an argument."""
DEEP = [json.loads("[" * depth + "]" * depth) for depth in (MAX_NESTING - 8, MAX_NESTING + 1)]
ODD = [None, True, False, [], [[]], [0], [None], {}, {"": 0}, {"0": 0}, {"seat": 99}, {"say": 0}, *DEEP]
ODD += NUMBERS + WORDS[:16]


def spliced(whole, odd, rng):
    """Bytes, a text or a list: cut short, or with a stretch dropped, repeated, swapped or replaced by `odd`."""
    start = rng.randrange(len(whole) + 1)
    end = start + rng.choice([1, 1, 2, 5, 40])
    before, stretch, after = whole[:start], whole[start:end], whole[end:]
    return rng.choice(
        [
            before,
            before + after,
            before + stretch * rng.choice([2, 30]) + after,
            before + after[:1] + stretch + after[1:],
            before + odd + after,
            before + odd + stretch + after,
        ]
    )


def mutated_bytes(content, rng):
    if rng.random() < 0.15:
        content = content.decode(errors="replace").encode(rng.choice(["utf-8-sig", "utf-16", "utf-16-be", "utf-32"]))
    elif rng.random() < 0.4:
        at = rng.randrange(len(content))
        return content[:at] + bytes([content[at] ^ 1 << rng.randrange(8)]) + content[at + 1 :]
    odd = rng.choice([rng.randbytes(1), rng.randbytes(4), b"\n", b"\r", b'"', b"\\ud800", b"[" * 5000, b"9" * 5000])
    return spliced(content, odd, rng)


def mutated_text(text, rng, vocabulary=()):
    odd = rng.choice(vocabulary if vocabulary and rng.random() < 0.5 else WORDS)
    if "{" in text and rng.random() < 0.6:
        return re.sub(r"\{(\w+)[^}]*", lambda found: f"{{{found[1]}:{rng.choice(SPECS)}", text)
    if rng.random() < 0.4:
        return spliced(text, odd, rng)
    parts = re.split(r"([ ,=:])", text)
    parts[rng.randrange(0, len(parts), 2)] = odd
    return "".join(parts)


def _keys(parent):
    return list(parent) if isinstance(parent, dict) else range(len(parent))


def _places(parent):
    for key in _keys(parent):
        yield parent, key
        if isinstance(parent[key], dict | list):
            yield from _places(parent[key])


def _descend(parent, rng):
    """Favours what is near the top, which a long list of moves would otherwise crowd out."""
    while True:
        key = rng.choice(_keys(parent))
        if not (isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.8):
            return parent, key
        parent = parent[key]


def _mutate(data, rng):
    places = list(_places(data))
    parent, key = _descend(data, rng) if rng.random() < 0.7 else rng.choice(places)
    value, dice = parent[key], rng.random()
    alike = [other[at] for other, at in places if type(other[at]) is type(value)]
    if dice < 0.12:
        del parent[key]
    elif dice < 0.18 and isinstance(key, str):
        parent[mutated_text(key, rng)] = parent.pop(key)
    elif dice < 0.35:
        parent[key] = _copy(rng.choice(alike))
    elif dice > 0.75 or value is None or isinstance(value, dict):
        parent[key] = _copy(rng.choice(ODD))
    elif isinstance(value, str):
        parent[key] = mutated_text(value, rng, " ".join(alike).split())
    elif isinstance(value, list):
        parent[key] = _copy(spliced(value, [rng.choice(ODD)], rng))
    else:
        parent[key] = not value if isinstance(value, bool) else rng.choice(NUMBERS)


def _copy(value):
    return json.loads(json.dumps(value))


def mutated_data(data, rng):
    """A copy in which a few values, at any depth, are gone, moved, extreme or of another kind."""
    data = _copy(data)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if data:
            _mutate(data, rng)
    return data


def mutated_json(content, rng):
    if rng.random() < 0.2:
        return mutated_bytes(content, rng)
    return json.dumps(mutated_data(json.loads(content), rng)).encode()
