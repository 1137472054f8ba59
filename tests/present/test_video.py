import random
import subprocess
import sys
from dataclasses import replace
from itertools import groupby, pairwise

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

from coopera.errors import InputError
from coopera.present.story import answer_text, question_text
from coopera.present.video.camera import head, projected
from coopera.present.video.captions import about_fetch, about_the_needs
from coopera.present.video.edit import MAIN_WINDOW, video_frames
from coopera.present.video.figure import FigureLayout, tiles
from coopera.present.video.fonts import drawable, families, text_mask, wrapped
from coopera.present.video.reel import running_order
from coopera.present.video.replay import Replay
from coopera.present.video.selection import Selection
from coopera.records.formats import QuestionRecord, Scene
from coopera.records.run_folder import RunFolder
from coopera.robot.policy import Question
from coopera.sim.cutaway import solids
from coopera.sim.engines import open_engine
from coopera.sim.posture import HANDS, from_root
from tests.conftest import DATA, QUICK, coopera, faked_models
from tests.env.test_remarks import COLD, plan, playing

USE = Scene(kind="use", start=0, end=1)
RATE = 10


def test_an_hour_plays_in_a_browser_and_loads_no_model(finished_run, tmp_path):
    out = tmp_path / "hour.mp4"
    command = [sys.executable, "-X", "importtime", "-m", "coopera", "video", finished_run, "--day", "1", "--hour", "9"]
    command += ["--seconds", "4.5", "--width", "321", "--out", out]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert " torch\n" not in result.stderr
    assert result.stderr.count("Rendering: frame") == 21
    reader = imageio_ffmpeg.read_frames(str(out))
    facts, frames = next(reader), list(reader)
    assert (facts["codec"], facts["pix_fmt"][:7], facts["size"]) == ("h264", "yuv420p", (320, 180))
    assert out.read_bytes().index(b"moov") < out.read_bytes().index(b"mdat")
    assert len(frames) == 4.5 * facts["fps"]
    first, last = (np.frombuffer(frame, np.uint8).astype(int) for frame in (frames[0], frames[-1]))
    assert abs(first - last).mean() > 3
    assert [path.name for path in tmp_path.iterdir()] == ["hour.mp4"]


def test_days_with_other_homes_and_humans_play_side_by_side_as_a_gif(fake_models, tmp_path):
    days = ("--setting", 4, "--unseen", "home", "--days", 2, "--hours", 9, "--home", "loft", "--home", "flat")
    coopera("run", *QUICK, *days, "--engine", "mujoco", "--policy", "idle", "--out", tmp_path / "run")
    assert [(h.human_id, h.home_id) for h in RunFolder(tmp_path / "run").hours()] == [
        ("maya", "loft"),
        ("owen", "flat"),
    ]
    result = coopera(
        "video", tmp_path / "run", "--side-by-side", "--seconds", 2, "--width", 320, "--out", tmp_path / "a.gif"
    )
    assert result.status == 0, result.err
    with Image.open(tmp_path / "a.gif") as gif:
        assert gif.size == (320, 90)
        assert gif.n_frames == 20


def test_hours_are_paired_by_activity(finished_run):
    records, activity = RunFolder(finished_run).hours(), {(1, 9): "tea", (1, 10): "book", (2, 9): "book"}
    groups = Selection(same_activity=True).choose(records, lambda r: activity.get((r.day, r.hour)))
    assert [[(r.day, r.hour) for r in group] for group in groups] == [[(1, 10), (2, 9)]]
    with pytest.raises(InputError, match="no activity in common at 9:00"):
        Selection(hour=9, same_activity=True).choose(records, lambda r: activity.get((r.day, r.hour)))


def test_captions_have_each_scripts_own_letters():
    letters = "éж书本?" if len(families()) > 1 else "éж?"
    assert len({text_mask(letter, 20, is_bold=True).tobytes() for letter in letters}) == len(letters)
    assert drawable("a\U0010fffd") == "a?"


def test_a_caption_is_broken_into_lines_that_fit_and_loses_nothing():
    chance = random.Random(0)
    for _ in range(10):
        text = " ".join("".join(chance.choices("Wi$é书", k=chance.choice([1, 4, 25]))) for _ in range(6))
        lines = wrapped(text, 17, widest := chance.randrange(40, 300))
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert max(text_mask(line, 17).width for line in lines) <= widest + 2


def test_a_filmstrip_has_the_size_asked_for_and_a_still_is_a_pdf(finished_run, tmp_path):
    strip = ("--filmstrip", 2, "--side-by-side", "--width", 401, "--height", 333)
    assert coopera("still", finished_run, *strip, "--out", tmp_path / "a.png").status == 0
    pixels = np.asarray(Image.open(tmp_path / "a.png").convert("L"))
    assert pixels.shape == (333, 401)
    assert min(pixels[:100, :190].std(), pixels[180:260, 210:].std()) > 10
    assert coopera("still", finished_run, "--camera", "fetch", "--width", 200, "--out", tmp_path / "a.pdf").status == 0
    assert b"DejaVuSans" in (tmp_path / "a.pdf").read_bytes()
    result = coopera("still", finished_run, "--filmstrip", 12, "--width", 200, "--out", tmp_path / "b.png")
    assert (result.status, "A side must be 32 to 4096" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("selection", "shown"),
    [
        (Selection(), [[(1, 9)], [(1, 10)], [(2, 9)], [(2, 10)]]),
        (Selection(day=1), [[(1, 9)], [(1, 10)]]),
        (Selection(hour=10), [[(2, 10)]]),
        (Selection(hour=9, side_by_side=True), [[(1, 9), (2, 9)]]),
        (Selection(side_by_side=True), [[(1, 9), (2, 9)], [(1, 10), (2, 10)]]),
    ],
)
def test_which_hours_are_shown(finished_run, selection, shown):
    assert [[(r.day, r.hour) for r in group] for group in selection.choose(RunFolder(finished_run).hours())] == shown


def test_a_short_reel_shows_fewer_hours_and_a_day_shows_all(finished_run):
    def frames(selection, seconds):
        return [count for _, count in running_order(RunFolder(finished_run), selection, seconds, RATE)]

    assert frames(Selection(), None) == [120] * 4
    assert frames(Selection(hour=9), None) == [250]
    assert frames(Selection(), 12.1) == [60, 61]
    assert frames(Selection(day=1), 3) == [15, 15]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "new.avi"], ".mp4 or .gif"),
        (["--out", "old.mp4"], "already exists"),
        (["--out", "new.mp4", "--day", 7], "no day 7"),
        (["--out", "new.mp4", "--hour", 15], "no hour 15. It has: 9, 10"),
        (["--out", "new.mp4", "--seconds", 0], "--seconds must be from 1 to 3600, not 0."),
        (["--out", "new.mp4", "--seconds", "nan"], "--seconds must be from 1 to 3600, not nan."),
        (["--out", "new.mp4", "--seconds", 1.5, "--day", 1], "cannot show the 2 hours of day 1. Give --seconds 2"),
    ],
)
def test_bad_input_overwrites_nothing(finished_run, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.mp4").write_text("mine")
    result = coopera("video", finished_run, *arguments)
    assert result.status == 2
    assert message in result.err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


DAWDLER = """
from coopera import Bring, GoTo, Look, Pick, Policy, Wait, WhereIs


class Dawdler(Policy):
    '''Brings the fruit, and is still holding the tea when the needs fall due.'''

    def start(self, episode):
        self.opening = [Pick("unicorn"), Bring("fruit"), WhereIs("tea")]

    def act(self, observation):
        if self.opening:
            return self.opening.pop(0)
        if observation.due is None:
            return []
        if observation.holding:
            return Wait(1000)
        if "tea" not in observation.in_view:
            return GoTo(next(p for p in observation.home.places if observation.heard[-1].endswith(f"the {p}.")))
        return Pick("tea") if "picture" in observation.outcome else Look()
"""


@pytest.fixture(scope="module")
def timed_run(tmp_path_factory):
    """An hour of edition 2, whose needs are the fruit, the tea and the pen."""
    folder = tmp_path_factory.mktemp("timed")
    (folder / "dawdler.py").write_text(DAWDLER)
    hour = ("--edition", 2, "--days", 1, "--hours", 9, "--engine", "mujoco", "--questions", 1, "--resolution", "64x48")
    hour += ("--human", DATA / "tomas.yaml")
    with faked_models():
        result = coopera("run", *hour, "--policy", folder / "dawdler.py:Dawdler", "--out", folder / "run")
    assert result.status == 0, result.err
    return RunFolder(folder / "run")


def edited(folder, seconds, record=None):
    record = record or folder.hours()[0]
    return video_frames(folder.cast, record, folder.trajectory(record), round(seconds * RATE), RATE)


@pytest.fixture(scope="module")
def film(timed_run):
    """A cut that is long enough for every beat of the hour."""
    return edited(timed_run, 45)


@pytest.fixture(scope="module")
def untimed_film(finished_run):
    folder = RunFolder(finished_run)
    record = max(folder.hours(), key=lambda record: len(record.scenes))
    asked = QuestionRecord(question=Question("tea"), items=("tea",), needed=(False,), cost=0.2, minded=True)
    record = record.model_copy(update={"questions": (asked,)})
    return folder, record, edited(folder, 18, record)


def words(paragraphs):
    return " ".join(f"{one.mark[0]}{one.text}" if one.mark else one.text for one in paragraphs)


def in_turn(values):
    return [value for value, _ in groupby(values)]


def test_each_need_changes_when_it_is_met_falls_due_or_is_fetched(timed_run, film):
    (record,) = timed_run.hours()
    cards = [words(about_the_needs(record, "Tomas", frame.status)) for frame in film]
    assert in_turn(cards)[:3] == ["○fruit ○tea ○pen", "✓fruit ○tea ○pen", "✓fruit !tea late !pen late"]
    assert cards[-1] == "✓fruit ✗tea fetched by Tomas: late ✗pen fetched by Tomas: not thought of"
    assert film[cards.index(in_turn(cards)[2])].status.seconds == pytest.approx(record.timeline.due, abs=0.4)
    delivery = cards.index(in_turn(cards)[1])
    assert (film[delivery - 2].snapshot.gripper_closed, film[delivery + 1].snapshot.gripper_closed) == (True, False)


def test_the_captions_say_what_is_happening_and_nothing_early(timed_run, film):
    (record,), told = timed_run.hours(), "\n".join(in_turn(frame.caption for frame in film))
    story = [
        "Fetch watches Tomas.",
        "Fetch fails. The text names no item",
        "Fetch finds no fruit on the",
        "Fetch finds the fruit on the",
        "Fetch brings the fruit.",
        "Fetch brings the fruit, which meets a need.",
        "Time is up.",
        "Tomas takes the tea from Fetch, but it is too late.",
        "Tomas gets the pen, which Fetch did not think of.",
        "Fetch met 1 of 3 needs.",
    ]
    assert sorted(story, key=told.index) == story
    for frame in film:
        card = words(about_fetch(timed_run, record, frame.status))
        assert ("✓fruit" in card) == (frame.status.needs[0].state == "met")
        assert ("infers" in card) == frame.status.decided


def test_a_question_shows_when_it_is_asked_and_then_its_answer(timed_run, film, untimed_film):
    (record,) = timed_run.hours()
    (asked,), start = record.questions, next(event.start for event in record.timeline.events if event.kind == "ask")
    frames = [frame for frame in film if frame.speech and frame.status.seconds]
    said = in_turn((frame.speech.speaker, frame.speech.text) for frame in frames)
    assert said == [("fetch", question_text(asked)), ("person", answer_text(asked))]
    assert frames[0].status.seconds == pytest.approx(start, abs=3)
    said = in_turn((frame.speech.text, frame.speech.aside) for frame in untimed_film[2] if frame.speech)
    assert said == [("The tea?", ""), ("No.", "minds, costs 0.2")]


@pytest.mark.parametrize("seconds", [1, 3.3, 9, 21.7])
def test_a_cut_has_its_length_and_keeps_what_matters_most(timed_run, film, seconds):
    frames = edited(timed_run, seconds)
    assert len(frames) == round(seconds * RATE)
    assert all(before.status.seconds <= after.status.seconds for before, after in pairwise(frames))
    assert "Fetch brings the fruit, which meets a need." in {frame.caption for frame in frames}
    assert seconds < 5 or frames[-1].status == film[-1].status
    for speech, spoken in groupby(frame.speech for frame in frames):
        assert speech is None or len(list(spoken)) / RATE >= len(speech.text) / 20


def test_a_long_cut_leaves_out_next_to_nothing(timed_run):
    (record,) = timed_run.hours()
    frames = video_frames(timed_run.cast, record, timed_run.trajectory(record), 400, 1)
    assert max(np.diff([frame.status.seconds for frame in frames])) < 4
    assert frames[-1].status.seconds == pytest.approx(record.timeline.end, abs=0.3)


def test_both_actors_are_in_sight_and_the_camera_glides(timed_run, film, untimed_film):
    along = np.linspace(0, 0.9, 100)[:, None]
    for home, frames in ((timed_run.cast.homes[0], film), (untimed_film[0].cast.homes[0], untimed_film[2])):
        boxes, unseen = solids(home), []
        for frame in frames[::5]:
            shots = {"person": frame.shot, "fetch": frame.shot} | dict([frame.inset] if frame.inset else [])
            for actor, shot in shots.items():
                x, y, z = (shot.eye + along * (head(actor, frame.snapshot) - shot.eye)).T
                shown = (box for name, box in boxes.items() if name not in shot.hidden)
                unseen.append(any(((box.distance(x, y) == 0) & (box.z < z) & (z < box.top)).any() for box in shown))
                assert (abs(projected(shot, head(actor, frame.snapshot))) < (16 / 9, 1)).all()
            person = projected(shots["person"], head("person", frame.snapshot))
            assert shots["person"] is not frame.shot or (abs(person) < MAIN_WINDOW).all()
        assert np.mean(unseen) < 0.03
        for before, after in (pair for pair in pairwise(frames) if not pair[1].after_cut):
            assert before.shot.hidden == after.shot.hidden
            assert abs(before.shot.azimuth - after.shot.azimuth) < 0.01


def test_fetch_never_hides_the_person_in_a_handover(film, untimed_film):
    frames = (*film, *untimed_film[2])
    handovers = [frame for frame in frames if "brings" in frame.caption]
    assert len(handovers) > 4 * RATE
    assert all(frame.shows_eye for frame in frames if "watches" in frame.caption)
    for frame in handovers:
        person, fetch = (projected(frame.shot, head(actor, frame.snapshot)) for actor in ("person", "fetch"))
        assert frame.inset is None
        assert not (frame.shows_eye and "brings" in frame.caption)
        assert abs(person[0] - fetch[0]) > 0.3


def test_an_hour_without_a_timeline_lists_its_offers_before_their_verdicts(untimed_film):
    folder, record, frames = untimed_film
    cards = in_turn(words(about_fetch(folder, record, frame.status)) for frame in frames)
    assert (cards[0], "○" in cards[1], "○" in cards[-1]) == ("", True, False)


def test_a_later_need_shows_once_it_is_spoken_of_and_falls_due_in_its_own_turn(timed_run):
    with playing(plan("blanket", later=30.5, remarks=[COLD]), engine="mujoco") as env:
        record, trajectory = (hour := env.finish_hour([])).record, hour.trajectory
    frames = video_frames(timed_run.cast, record, trajectory, 25 * RATE, RATE)
    story = in_turn((f.status.due, *(need.state for need in f.status.needs)) for f in frames)
    due, later = record.timeline.due, record.timeline.later_due
    assert story == [
        (due, "open"),
        (due, "open", "open"),
        (due, "late", "open"),
        (later, "fetched", "open"),
        (later, "fetched", "late"),
        (later, "fetched", "fetched"),
    ]
    said = in_turn((f.speech.text, len(f.status.needs)) for f in frames if f.speech)
    assert said == [(COLD.text, 1), ("Oh, it is everywhere!", 2)]


def test_a_filmstrips_pictures_differ(timed_run):
    (record,), layout = timed_run.hours(), FigureLayout(4, 2100, None, captions=True, through_fetch=False)
    strip = tiles(timed_run.cast, record, timed_run.trajectory(record), layout)
    story = ["Day 1, 9:00. Tomas intends to", "Fetch finds the fruit", "Fetch brings the fruit", "Tomas takes the tea"]
    assert all(words in tile.caption for words, tile in zip(story, strip, strict=True))
    (still,) = tiles(timed_run.cast, record, timed_run.trajectory(record), replace(layout, frames=1))
    assert still.caption.endswith("Fetch brings the fruit, which meets a need.")


def test_the_use_of_what_was_approved_follows_on_from_the_stored_hour(finished_run):
    folder = RunFolder(finished_run)
    stored = max(folder.hours(), key=lambda record: sum(offer.predicate for offer in record.candidates))
    approved = tuple(replace(offer, approved=True) for offer in stored.candidates)
    with open_engine("mujoco") as engine:
        record, trajectory = Replay(folder, engine).whole(stored.model_copy(update={"candidates": approved}))
        again, same = Replay(folder, engine).whole(record.model_copy(update={"scenes": (*stored.scenes, USE)}))
    uses, items = record.scenes[len(stored.scenes) :], trajectory.items()[:, :, :3]
    assert [use.candidate for use in uses] == [i for i, offer in enumerate(approved) if offer.predicate] != []
    assert np.linalg.norm(np.diff(items[stored.scenes[-1].end - 1 :], axis=0), axis=2).max() < 0.35
    for use in uses:
        row = list(folder.cast.homes[0].items).index(approved[use.candidate].item)
        hand = from_root(trajectory.human[use.end - 1], trajectory.human[use.end - 1, HANDS["right"]])
        assert np.linalg.norm(items[use.end - 1, row] - hand) < 0.3
    assert (again.scenes[-1], len(same)) == (USE, stored.scenes[-1].end), "an older run has its own ending"


def test_a_timed_hour_is_drawn_as_a_video_a_filmstrip_and_frames(timed_run, tmp_path):
    assert coopera("video", timed_run.path, "--seconds", 9, "--width", 320, "--out", tmp_path / "a.gif").status == 0
    assert coopera("still", timed_run.path, "--filmstrip", 4, "--width", 400, "--out", tmp_path / "a.png").status == 0
    assert coopera("frames", timed_run.path, "--resolution", "64x48", "--out", tmp_path / "frames").status == 0
    paths = (root / "frames" / "day-01" / "09-look-1.jpg" for root in (timed_run.path, tmp_path))
    stored, again = (np.asarray(Image.open(path), float) for path in paths)
    assert abs(stored - again).mean() < 3
