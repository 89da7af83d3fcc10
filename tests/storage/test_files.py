import json
import tracemalloc
from pathlib import Path

import pytest

from cardtable.core.errors import ContentError
from cardtable.core.match import Seat
from cardtable.core.record import MAX_NAME
from cardtable.games.catalogue import CATALOGUE
from cardtable.storage.documents import MAX_FILE_MB, MAX_GAME_MB, MAX_NESTING
from cardtable.storage.files import export_match, read_matches, write_match
from tests.playing import new_match, play, written

SAMPLES = Path(__file__).with_name("samples")
SAMPLED = [name for name in CATALOGUE if (SAMPLES / f"{name}.cardtable").exists()]
FORMATS = [*(f"{name}.cardtable" for name in SAMPLED), "hanab-live.json", "koikoi-ai.json"]


@pytest.fixture
def read(tmp_path):
    """Reads a file with this content: a match or an error's words for each game."""

    def read(content):
        path = tmp_path / "my game.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [str(item.message) if isinstance(item, ContentError) else item for item in read_matches(path)]

    return read


def sample(name):
    return json.loads((SAMPLES / name).read_bytes())


def line(name="hanab-live.json"):
    return json.dumps(sample(name), ensure_ascii=False)


SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian, no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "pretty with CRLF": lambda text: json.dumps(json.loads(text), indent=2).replace("\n", "\r\n"),
    "unindented and sorted": lambda text: json.dumps(json.loads(text), indent=0, sort_keys=True),
    "blank lines": lambda text: f"\n\n {text}\n\n\x1a",
    "whole numbers with a point": lambda text: json.dumps(json.loads(text, parse_int=float)),
    "in a list": lambda text: f"[{text}]",
}


@pytest.mark.parametrize("name", ["koikoi.cardtable", "hanab-live.json", "koikoi-ai.json"])
@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(read, name, how):
    (clean,), (saved,) = read_matches(SAMPLES / name), read(SAVED_AS[how](line(name)))
    assert (saved.state, saved.seats) == (clean.state, clean.seats)
    assert not clean.seats[0].name.isascii()


def test_a_bad_line_spoils_only_itself(read):
    good = line().encode()
    found = read(b"\n".join([good[:50], good, b"notes", b"more", good.replace(b"deck", b"d\xe9ck"), b"{}", good]))
    assert [item if isinstance(item, str) else "match" for item in found] == [
        "It is cut short at line 1.",
        "match",
        "It isn't valid JSON at line 3, column 1.",
        "It isn't valid JSON at line 4, column 1.",
        "Line 5 isn't UTF-8 or UTF-16 text.",
        "It isn't in a format that cardtable reads.",
        "match",
    ]


def test_files_joined_together_are_read_in_order(read):
    joined = b"\xef\xbb\xbf".join((SAMPLES / name).read_bytes() for name in FORMATS)
    assert [match.game.name for match in read(joined)] == [*SAMPLED, "hanabi", "koikoi"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b" \n", "It is empty."),
        (b'{\n "players": [\n  "A",', "It is cut short at line 3."),
        (b'{\n "players": ["A" "B"]\n}', "It isn't valid JSON at line 2, column 18."),
        (b"\x89PNG\r\n\x1a\n\0\0", "It isn't valid JSON at line 1, column 1."),
        (b"\xff\xfe{\0\0\xd8", "Line 1 isn't UTF-8 or UTF-16 text."),
        (b"[1, 2]", "It isn't in a format that cardtable reads."),
        (b'{"a": ' + b"9" * 5000 + b"}", "It holds a number that is too long."),
        (b"[" * (MAX_NESTING + 1) + b"]" * (MAX_NESTING + 1), "It is nested more than 64 levels deep."),
        (b'{"a":' * 100_000, "It is nested more than 64 levels deep."),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_gives_one_message_with_the_cause(read, content, words):
    assert read(content) == [words]


def test_a_missing_file_and_a_folder_are_named_as_such(tmp_path):
    assert "no such file" in str(next(read_matches(tmp_path / "gone")))
    assert isinstance(next(read_matches(tmp_path)), ContentError)


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(MAX_FILE_MB * 2**20 + 1)
    tracemalloc.start()
    (error,) = read_matches(tmp_path / "big")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "32 MB" in str(error) and peak < 2**20


def test_one_game_past_its_size_limit_is_refused(read):
    assert read(b"[" + b"[]," * (MAX_GAME_MB * 2**20 // 3) + b"[]]") == ["It is larger than the limit of 8 MB."]


def test_an_imported_name_past_the_limit_is_refused(read):
    record = sample("koikoi-ai.json")
    record["info"]["player2Name"] = "x" * (MAX_NAME + 1)
    assert read(json.dumps(record)) == ["“players[1]” is too long: the limit is 100."]


def test_an_exported_match_comes_back_the_same(tmp_path):
    match = play(new_match(seats=(Seat("Åsa"), Seat("李"))))
    export_match(match, tmp_path / "out.json")
    (read,) = read_matches(tmp_path / "out.json")
    assert (written(read), read.seats, read.imported) == (written(match), match.seats, True)


def test_a_failed_save_names_the_cause_and_keeps_the_old_file(tmp_path, failing_disk):
    (tmp_path / "kept").write_text("old")
    with failing_disk() as words, pytest.raises(ContentError, match=words):
        write_match(new_match(), tmp_path / "kept")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "old")]
