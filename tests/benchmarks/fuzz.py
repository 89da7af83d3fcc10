"""Gives each reader of outside input damaged copies of valid samples.

python -m tests.benchmarks.fuzz [READER...] [--inputs N] [--seed N] [--window N]

An input must be refused with a message, or else be read and then be usable. Any other exception, a long wait or a lost
file is a fault. Each input depends only on the seed, the reader and its number, so `--only NUMBER` repeats it.
"""

import argparse
import faulthandler
import io
import json
import os
import sqlite3
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import replace
from datetime import date
from functools import cache, partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardtable.__main__ import main as cardtable
from cardtable.ai.review import Review
from cardtable.club import challenges, codes, deals, family_rules, findings, ladder, par, profile, standing
from cardtable.club.atlas_drill import Drill
from cardtable.club.cast import CAST
from cardtable.club.players import PICTURES
from cardtable.club.puzzles import Puzzles, keep_blunder
from cardtable.core.bot import Budget
from cardtable.core.errors import ContentError
from cardtable.core.match import Seat
from cardtable.core.message import Message, Player, Plural, Verbatim
from cardtable.core.record import NewerVersionError, write_record
from cardtable.core.shuffle import Deal
from cardtable.games.catalogue import CATALOGUE
from cardtable.games.combinations import fixed_sets
from cardtable.games.hanabi.rules.exchange import EXCHANGE
from cardtable.kits.flowers.cards import NAMES
from cardtable.storage import reviews, statistics
from cardtable.storage.files import export_match, linked_match, own_match, read_matches, site_of
from cardtable.storage.folders import data_folder
from cardtable.storage.library import Library
from cardtable.storage.pasted import links_in
from cardtable.storage.progress import TrainerProgress
from cardtable.storage.scorebook import Scorebook
from cardtable.storage.settings import Settings
from cardtable.storage.summary import summary_of
from cardtable.ui.pages.club.rooms import ROOMS
from cardtable.ui.services.lineup import Lineup
from tests.benchmarks import soak
from tests.keeping import earned, history_of, start
from tests.mutations import mutated_bytes, mutated_data, mutated_json, mutated_text
from tests.playing import new_match, play, written

SAMPLES = Path(__file__).parents[1] / "storage" / "samples"
SLOW_SECONDS, HUNG_SECONDS = 5, 120
WHEN, ID = "2026-01-02T03:04:05+00:00", "0123456789abcdef01234567"
PERSON = Seat("Åsa")
REASON = Message(
    "{who} {what} {count} {gain}",
    who=(Player(0), "李"),
    what=Verbatim(Verbatim(0.25), "{x} · {native}", native="光"),
    count=Plural("{n} card", "{n} cards", 2),
    gain=1.5,
)
"""With an argument of every kind."""


# Valid samples


def short_match(name, preset=None):
    game = CATALOGUE[name].game
    bots = [each.seat for each in CAST.values()][: game.preset(preset).players[0] - 1]
    changes = {"length": 2} if any(option.name == "length" and option.allows(2) for option in game.options) else {}
    return replace(new_match(name, preset, seats=(*bots, PERSON), **changes), id=ID, started=WHEN, occasion="rung:1")


def with_spelt_out_deal(match):
    """Only for games that deal flower cards, and otherwise the match as it is."""
    scorer = CATALOGUE[match.game.name].scorer
    for deck in (tuple(scorer.cards(match.options)) if scorer else (), NAMES[:48], NAMES[:40]):
        with suppress(ContentError):
            return replace(match, deal=Deal(1, {1: tuple(deck)}, {0: 1, 1: 0}))
    return match


def record_of(match):
    head, rest = write_record(match).split(b"\n", 1)
    return head.replace(json.loads(head[:-1] + b"}")["updated"].encode(), WHEN.encode()) + b"\n" + rest


@cache
def begun(name):
    match = play(with_spelt_out_deal(short_match(name, CATALOGUE[name].game.presets[-1].name)), 8, lasting=True)
    match.log[-2] = replace(match.log[-2], public=REASON, full=REASON)
    match.notes, match.undone = {0: {"card:1": "a note"}}, match.log[-1:]
    kept = match.branch(len(match.log) - 1)
    kept.id, kept.started, kept.undone = ID, WHEN, match.undone
    return record_of(kept)


@cache
def finished(name):
    return record_of(play(short_match(name)))


@cache
def exported():
    match = play(new_match("hanabi", players=3, suits="rainbow", empty_clues=True), 30, lasting=True)
    match.notes, match.abandoned = {1: {"card:2": "a note"}}, True
    return json.dumps(EXCHANGE.write(match)).encode(), EXCHANGE.write_link(play(new_match(), 30))


def sample(name):
    return (SAMPLES / name).read_bytes()


@cache
def settings_values():
    """With what the second release kept there."""
    settings, roster = Settings(), start().roster
    Lineup.recall(CATALOGUE["koikoi"].game, settings, roster, "en").remember(settings, roster)
    return json.loads((data_folder() / "settings.json").read_bytes())["values"] | {
        "name": "Aki",
        "players.names": {"Åsa": "Aki"},
        "players.pictures": {"Åsa": PICTURES[0]},
        "puzzles.0123456789abcdef.koikoi": ["0"],
        "counter.koikoi.rounds": [{"changes": [5, -5], "carried": {"month": 2, "dealer": 1}}],
        "language": "pl",
        "last game": "koikoi",
        "met.koikoi": True,
        "window": "AdnQywADAAAAAAAAAAAAAAAABAMAAAJbAAAAAgAAAAIAAAQBAAACWQAAAAAAAAAAAyAAAAACAAAAAgAABAEAAAJZ",
        "preferences": {"theme": "dark", "volume": 3},
        "learn.deck": "hanafuda",
        "learn.topic": "months",
        "trainer.hanafuda.months": {"pine-crane": [2, 16], "grass-moon": [0, 3]},
        "counter.game": "koikoi",
        "counter.koikoi.preset": "standard",
        "counter.koikoi.players": 2,
        "counter.koikoi.changes": {"length": 3},
    }


# Using what was read


def put(name, content):
    path = data_folder() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def assert_kept(content):
    assert any(path.is_file() and path.read_bytes() == content for path in data_folder().rglob("*")), "a file is lost"


def no_constant(name):
    raise AssertionError(f"{name} was written, which is not JSON")


def use_match(match, show):
    """Says its reasons, writes it in every way, reads it again and plays on."""
    for entry in match.log + match.undone:
        str(entry.public), str(entry.full)
    record = json.loads(write_record(match), parse_constant=no_constant)
    try:
        again = own_match(record)
    except ContentError as error:
        raise AssertionError("what was saved can't be read") from error
    assert (again.state, written(again), again.seats) == (match.state, written(match), match.seats)
    assert summary_of(match).moves == len(match.log)
    for write in (
        deals.code_of,
        lambda match: site_of(match).write_link(match),
        lambda match: export_match(match, data_folder() / "export"),
    ):
        with suppress(ContentError):
            write(match)
    again.redo()
    play(again, 40)
    if show:
        with window(show.choice(["en", "pl", "ja", "ko", "fa"])) as shown:
            from cardtable.ui.widgets.language import say

            shown.ways.show_replay(match)
            shown.page.transport.sought.emit(len(match.log))
            shown.grab()
            for entry in match.log:
                say(entry.public), say(entry.full)


def use_matches(found, show):
    for each in found:
        if isinstance(each, ContentError):
            assert str(each.message)
        else:
            use_match(each, show)
    assert found, "neither a game nor a message"
    return not any(isinstance(each, ContentError) for each in found)


def use_history(history, show):
    for matches in start().careers().values():
        statistics.combined(matches.by_level().values()), matches.course(9), matches.spread(), matches.honours()
        profile.improving(profile.forms(matches), []), profile.rivalries(matches)
    for summary in history:
        game, matches = CATALOGUE[summary.game].game, earned(history, summary.seats[-1].key, summary.game)
        standing.ratings(game, matches), matches.honours(), standing.against(matches), deals.days(matches)
        ladder.progress(game, matches), ladder.purse(game, matches)
        assert all(str(name) for name, _ in standing.records(game, matches))
    if show:
        start().roster.describe(PERSON.key, PERSON.name, PICTURES[0])
        with window() as shown:
            from cardtable.ui.widgets.charts import Chart

            shown.ways.show_history()
            for chart in shown.findChildren(Chart):
                chart.load()
            shown.grab()
            shown.ways.show_club(CATALOGUE[history[0].game] if history else None)
            for room in ROOMS:
                shown.page.show_room(room.key)


def turn(page, attribute, count):
    for number in range(count):
        setattr(page, attribute, number)
        page.rebuild()


@contextmanager
def window(code=None):
    """Qt hands an exception in a slot to the hook, and goes on."""
    from cardtable.ui.shell import startup
    from tests.ui.player import close, pump

    startup.application()
    raised = []
    with patch.object(sys, "excepthook", lambda kind, error, trace: raised.append(error)):
        shown = startup.open_window(code)
        try:
            yield shown
            pump()
        finally:
            close(shown)
    if raised:
        raise raised[0]


def command(*words, given=b""):
    """Whether it went well. Otherwise it must have said why."""
    told = io.StringIO()
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(given)))
    with patch.object(sys, "stdin", stdin), redirect_stdout(io.StringIO()), redirect_stderr(told):
        status = cardtable(words)
    assert status == 0 or told.getvalue().strip()
    return status == 0


# The readers. Each makes one input, and says whether it was read. `show` is a generator if the window is to be used.


def opened_file(content, show):
    path = put("opened", content)
    read = use_matches(list(read_matches(path)), show)
    assert_kept(content)
    return read


def record(name, rng, show):
    return opened_file(mutated_json(finished(name) if rng.random() < 0.25 else begun(name), rng), show)


def reasons(rng, show):
    data = json.loads(begun("koikoi"))
    phrase, reason = rng.choice(data["phrases"]), data["moves"][-1]["full"]
    key = rng.choice(["text", "text", "note", "context"])
    phrase[key] = mutated_text(phrase.get(key, ""), rng)
    reason["with"] = mutated_data(reason["with"], rng)
    return opened_file(json.dumps(data).encode(), show)


def hanab_live(rng, show):
    return opened_file(mutated_json(rng.choice([sample("hanab-live.json"), exported()[0]]), rng), show)


def koikoi_ai(rng, show):
    return opened_file(mutated_json(sample("koikoi-ai.json"), rng), show)


def several_games(rng, show):
    games = [sample("hanab-live.json").strip(), sample("koikoi-ai.json").strip(), begun("koikoi")]
    content = rng.choice([b"\n".join([*games, exported()[1].encode()]), b"[%s]" % b",".join(games)])
    content = mutated_bytes(content, rng)
    read = opened_file(content, show)
    assert command("replay", str(data_folder() / "opened")) == read
    return read


def link(rng, show):
    text = mutated_text(exported()[1], rng, "abcXYZ059,%/")
    if rng.random() < 0.3:
        return opened_file(text.encode(errors="surrogatepass"), show)
    found = [linked_match(each) for _, each in links_in(text)]
    return bool(found) and use_matches(found, show)


def damaged_code(name, code, rng):
    if rng.random() < 0.3:
        return mutated_text(code, rng, "ABO018-")
    # With the right check letters, or nothing would get past them.
    return codes.spelt(name, mutated_bytes(codes.body_of(name, code.removeprefix(name)), rng))


def some_family_rules(game, rng):
    while True:
        with suppress(ContentError):
            return family_rules.family_rules(game, "Bei Oma 李", game.presets[0].name, soak.house_rules(game, rng))


def rules_code(rng, show):
    game = rng.choice(list(CATALOGUE.values())).game
    code = family_rules.rules_code(game, some_family_rules(game, rng))
    try:
        game, rules = family_rules.read_rules(damaged_code(f"{game.name}-rules", code, rng))
    except ContentError as error:
        return use_matches([error], show)
    book = family_rules.FamilyBook(start().ledgers, game)
    assert book.everything() == [] and [book.receive(rules)] == book.everything()
    if show:
        with window() as shown:
            shown.ways.show_setup(CATALOGUE[game.name], rules)
    return True


def deal_code(rng, show):
    name = rng.choice(list(CATALOGUE))
    match = short_match(name)
    code = deals.code_of(match)
    if len(match.people) == 1 and rng.random() < 0.5:
        code = challenges.code_of(match, challenges.own_attempt(match, ""))
    try:
        match = challenges.read_invitation(damaged_code(name, code, rng), PERSON).match
    except ContentError as error:
        return use_matches([error], show)
    return use_matches([match], show)


def scored_game(rng):
    return rng.choice([listing for listing in CATALOGUE.values() if listing.scores_piles])


def pile(listing, rng):
    cards = sorted(listing.scorer.cards(listing.game.configure(None, {}, listing.game.usual_players)))
    return " ".join(rng.sample(cards, rng.choice([1, 2, 3, 12, len(cards)])))


def house_rules(rng, show):
    listing = scored_game(rng)
    option = rng.choice(listing.game.options)
    values = [str(value) for value in option.choices or (option.span or ("yes", "no"))[:50]]
    words = [f"--rules={rng.choice(listing.game.presets).name}", f"--set={option.name}={rng.choice(values)}"]
    words += [f"--players={listing.game.usual_players}", "--month=12"]
    key, _, value = words.pop(rng.randrange(len(words))).partition("=")
    return command("score", listing.name, pile(listing, rng), *words, f"{key}={mutated_text(value, rng, values)}")


def piles(rng, show):
    listing = scored_game(rng)
    text = f"{pile(listing, rng)}\n{pile(listing, rng)}\n"
    if rng.random() < 0.5:
        return command("score", listing.name, "--", mutated_text(text, rng, NAMES))
    return command("score", listing.name, "-", given=mutated_bytes(text.encode(), rng))


def settings_file(rng, show):
    stored = {"format": "cardtable-settings", "version": 1, "values": settings_values()}
    if rng.random() < 0.3:
        content = mutated_json(json.dumps(stored).encode(), rng)
    else:
        content = json.dumps(stored | {"values": mutated_data(stored["values"], rng)}).encode()
    put("settings.json", content)
    settings = Settings()
    refused = [str(problem) for problem in settings.take_problems()]
    use_ledgers(start(), rng, show)
    if refused:
        assert_kept(content)
    else:
        assert not Settings().take_problems()
    return not refused


def fill_club_ledgers(saves, rng):
    ledgers, game, keys = saves.ledgers, CATALOGUE["koikoi"].game, saves.roster.aliases(saves.roster.current)
    family_rules.FamilyBook(ledgers, game).keep(some_family_rules(game, rng))
    par.ParBook(ledgers).keep(game, date.today(), par.Par((3, -1, 4, 0)))
    deals.Tries(ledgers, keys, "koikoi").add(date.today())
    own, postbox = challenges.own_attempt(short_match("koikoi"), ""), challenges.Postbox(ledgers, keys, "koikoi")
    postbox.send(own), postbox.receive(own.tag, own, WHEN)
    puzzles = Puzzles(ledgers, keys, "koikoi")
    puzzles.note_try(next(puzzles.unsolved()), True), puzzles.note_run(3)
    review = {"started": WHEN, "accuracy": 0.5, "mistakes": {"3": "block"}}
    ledgers["reviews"].update({f"{findings.filed_under(keys[0])}/koikoi/{ID}": review})


def ledger_file(rng, show):
    put(
        "settings.json",
        json.dumps({"format": "cardtable-settings", "version": 1, "values": settings_values()}).encode(),
    )
    fill_club_ledgers(start(), rng)
    path = max(rng.choice(sorted(data_folder().glob("ledgers/*"))).glob("*.json"))
    stored = json.loads(path.read_bytes())
    stored["entries"] = mutated_data(stored["entries"], rng)
    content = json.dumps(stored).encode() if rng.random() < 0.7 else mutated_json(path.read_bytes(), rng)
    path.write_bytes(content)
    saves = start()
    use_ledgers(saves, rng, show)
    if saves.ledgers.notices:
        assert_kept(content)
    return not saves.ledgers.notices


def use_ledgers(saves, rng, show):
    roster, book = saves.roster, Scorebook(saves.ledgers, "koikoi")
    use_match(Lineup.recall(CATALOGUE["koikoi"].game, Settings(), roster, "en").new_match(roster), None)
    for key in roster.everybody():
        use_match(new_match(seats=(roster.seat(key), PERSON)), None)
    assert str(Verbatim((*book.totals((30, 30)), *book.rounds, *book.names(2))))
    keys, game = roster.aliases(roster.current), CATALOGUE["koikoi"].game
    puzzles = Puzzles(saves.ledgers, keys, "koikoi")
    puzzles.counts(), puzzles.ratings(), puzzles.runs(), findings.reviewed(saves.ledgers, keys)
    family_rules.FamilyBook(saves.ledgers, game).everything(), par.ParBook(saves.ledgers).get(game, date.today())
    list(challenges.Postbox(saves.ledgers, keys, "koikoi").answered())
    progress = TrainerProgress(saves.ledgers, "hanafuda", "months")
    drill = Drill("months", "hanafuda", fixed_sets("hanafuda"), progress.recall(), rng)
    drill.answer(drill.ask(), 0)
    progress.remember(drill.remembered())
    if show:
        with window() as shown:
            ways = shown.ways
            ways.show_setup(CATALOGUE["koikoi"]), ways.show_settings(), ways.show_trainer()
            ways.show_club(CATALOGUE["koikoi"])
            for room in ROOMS:
                shown.page.show_room(room.key)
            ways.show_counter()
            turn(shown.page, "step", 3)


def library_record(rng, show):
    """Beside a sound one. Lists trust the first line, so that is where most of the damage goes."""
    sound = finished(rng.choice(["hanabi", "koikoi", "gostop", "seotda"]))
    head, rest = sound.split(b"\n", 1)
    heading, dice = json.loads(head[:-1] + b"}"), rng.random()
    if dice < 0.5:
        heading["summary"] = mutated_data(heading["summary"], rng)
    else:
        heading = mutated_data(heading, rng)
    content = json.dumps(heading).encode()[:-1] + b",\n" + rest if dice < 0.8 else mutated_json(sound, rng)
    put("history/sound.cardtable", sound.replace(ID.encode(), b"f" * 24))
    put(f"{rng.choice(['history', 'unfinished'])}/{ID}.cardtable", content)
    library = Library()
    history = history_of(library)
    listed = {summary.id for summary in history + library.unfinished()}
    refused = [str(problem) for problem in library.take_problems()]
    assert "sound" in listed and (ID in listed) != bool(refused)
    use_history(history, show)
    try:
        match = library.open(ID)
    except ContentError as error:
        assert_kept(content)
        return use_matches([error], None)
    assert_kept(content)
    library.save(match)
    assert written(Library().open(match.id)) == written(match)
    return True


def history_index(rng, show):
    """It is only a cache, so whatever it holds, the history is that of the records. Refused means rebuilt."""
    for name in ("hanabi", "koikoi"):
        os.utime(put(f"history/{name}.cardtable", finished(name)), (0, 0))
    path, expected = data_folder() / "history-index.sqlite", history_of(Library())
    if rng.random() < 0.5:
        with closing(sqlite3.connect(path)) as database, database:
            key, row = database.execute("SELECT id, row FROM records ORDER BY id").fetchone()
            row = mutated_json(row, rng)
            database.execute("UPDATE records SET row = ? WHERE id = ?", (row, key))
    else:
        # Most of the file is empty room.
        content = bytearray(path.read_bytes())
        at = rng.choice([at for at, byte in enumerate(content) if byte])
        content[at] ^= 1 << rng.randrange(8)
        path.write_bytes(content if rng.random() < 0.8 else mutated_bytes(bytes(content), rng))
    damaged = path.read_bytes()
    assert sorted(map(repr, history_of(Library()))) == sorted(map(repr, expected)), "the history is wrong"
    # Some damage shows only on writing.
    history_of(Library())
    with patch("cardtable.storage.library.read_summary", side_effect=AssertionError("the index was not rebuilt")):
        history_of(Library())
    return path.read_bytes() == damaged


def own_puzzle(rng, show):
    match = play(short_match("koikoi"), 5)
    keep_blunder(match, 4, match.log[4].move, PERSON.key)
    (path,) = data_folder().rglob("*.cardtable")
    path.write_bytes(content := mutated_json(path.read_bytes(), rng))
    puzzles = Puzzles(start().ledgers, [PERSON.key], "koikoi")
    puzzle = next(puzzles.unsolved())
    tutor = puzzle.task(PERSON)
    use_match(puzzle.record, None)
    use_match(tutor.match, show)
    newer = isinstance(next(read_matches(path)), NewerVersionError)
    assert newer or puzzles.counts()[2] == puzzle.own, "a puzzle is counted that can't be set"
    assert_kept(content)
    return puzzle.own


@cache
def reviewed():
    match = play(short_match("koikoi"), 12, lasting=True)
    match.abandoned = True
    review, pieces = Review(match, CATALOGUE["koikoi"].coach(match.company), min(match.people)), []
    while job := review.next_job():
        pieces.append(job(Budget(0.05)))
        review.add(pieces[-1])
    return match, pieces


def stored_review(rng, show):
    """It is only a cache, so it is recalled as it was stored or not at all."""
    match, pieces = reviewed()
    reviews.store(match, pieces)
    (path,), expected = data_folder().glob("cache/reviews/*"), reviews.recall(match)
    assert len(expected) == len(pieces)
    path.write_bytes(mutated_json(path.read_bytes(), rng))
    recalled = reviews.recall(match)
    if show:
        with window() as shown:
            shown.ways.show_review(match)
            shown.grab()
    assert recalled in ([], expected), "the review is wrong"
    return bool(recalled)


READERS = {name: partial(record, name) for name in CATALOGUE} | {
    reader.__name__.replace("_", "-"): reader
    for reader in (
        *(reasons, hanab_live, koikoi_ai, several_games, link, deal_code, rules_code, house_rules, piles),
        *(settings_file, ledger_file, library_record, history_index, own_puzzle, stored_review),
    )
}


def attempt(name, seed, number, shown=False):
    """Gives a reader one input in an empty data folder. Returns whether it was read, and raises for a fault."""
    rng, began = Random(f"{seed} {name} {number}"), time.thread_time()
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CARDTABLE_HOME=home):
        read = READERS[name](rng, Random(number) if shown else None)
    assert time.thread_time() - began < SLOW_SECONDS, "too slow"
    return read


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("readers", metavar="READER", nargs="*", default=list(READERS), help=", ".join(READERS))
    parser.add_argument("--inputs", type=int, default=200, help="for each reader")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--window", type=int, default=10, help="show every Nth input in the window too; 0 for none")
    parser.add_argument("--only", metavar="NUMBER", type=int)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    total, seen = Counter(), set()

    def report(name, counts):
        print(f"{name:<16}{counts['read']:>8}{counts['refused']:>9}{counts['faulty']:>8}", flush=True)

    print(f"{'reader':<16}{'read':>8}{'refused':>9}{'faulty':>8}")
    for name in arguments.readers:
        counts = Counter()
        for number in range(arguments.inputs) if arguments.only is None else [arguments.only]:
            faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
            try:
                read = attempt(name, arguments.seed, number, arguments.window and number % arguments.window == 0)
                counts["read" if read else "refused"] += 1
            except Exception as error:
                counts["faulty"] += 1
                if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in seen:
                    seen.add(place)
                    print(f"FAULT in {name}, input {number}:", traceback.format_exc(-4), file=sys.stderr)
        report(name, counts)
        total += counts
    report("all", total)
    print(f"{time.process_time():.0f} s of processor time")
    return 1 if total["faulty"] else 0


if __name__ == "__main__":
    sys.exit(main())
