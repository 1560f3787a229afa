"""kind = "animation", and golf play."""

import os
import pty
import signal
import subprocess
import sys

import pytest
from PIL import Image

from golfkit.checker import Frame
from golfkit.execution.emulator import Emulator
from golfkit.execution.run import Outcome
from golfkit.formats.frames import format_frames, parse_frames
from support import GOLF, assert_fault

FRAMES = "".join(f"--- frame {n}, then 600 s ---\n{n}\n" for n in range(3))
COUNTER = 'import time\nfor i in 0,1,2:print(f"\\33c{i}");time.sleep(600)'


@pytest.fixture
def counter(repo):
    repo.program("count", COUNTER, COUNTER, numbers=())
    repo.write("cases/count/challenge.toml", 'kind = "animation"')
    repo.write("cases/count/three.out", FRAMES)
    return lambda source: repo.verdict(source, FRAMES, name="count")


@pytest.mark.parametrize(
    "source",
    [
        COUNTER,
        'from time import*\nfor i in 0,1,2:print(end=f"\\r{i}",flush=1);sleep(600)',
        'from time import*\nfor i in 0,1,2:i and sleep(600);print(f"\\33[H{i}")',
        'from time import*\nf=open(1,"w")\nfor i in 0,1,2:f.write(f"\\33c{i}\\n");sleep(600)',
        'from time import*\nt=time()\nwhile(i:=int(time()-t)//600)<3:print(f"\\33c{i}");sleep(600)',
        'import os\nfor i in 0,1,2:print(f"\\33c{i}");os.system("sleep 600")',
    ],
)
def test_the_clock_is_virtual_and_the_terminal_real(counter, source):
    assert counter(source).passed


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        (COUNTER.replace("print(", "print(end="), "frame 0 differs"),  # still in the buffer
        (COUNTER.replace("0,1,2", "0,1"), "frame 2 never shows"),
        (COUNTER.replace("0,1,2", "0,1,2,3"), "frame 3 is one too many"),
        (COUNTER.replace("600", "600+i"), "frame 1 has a wrong pause"),
    ],
)
def test_the_first_wrong_frame_is_named(counter, source, reason):
    assert reason in counter(source).reason


@pytest.mark.parametrize("frame", ["1", "'x'*9999"])
def test_an_animation_that_never_ends(counter, frame):
    assert counter(f"import time\nwhile 1:print({frame});time.sleep(1)").outcome is Outcome.ENDLESS


def test_a_flood_without_pauses(counter):
    assert counter("while 1:print('x'*9999)").outcome is Outcome.OUTPUT_LIMIT


def test_a_newline_returns_to_the_margin_even_after_a_reset(counter):
    assert list(counter('print("\\33ca\\nb")').run.output.frames()) == [Frame("a\nb", None)]


@pytest.mark.parametrize(
    ("stream", "screen"),
    [
        ("a\r\nb\33[1;2;3Ac", "ac\nb"),
        ("a\r\nb\33[2Jc", "\n c"),
        ("a\33[3J", "a"),
        ("a" + "\r\n" * 99 + "b", "\n\n\nb"),
        ("\33[sa\33[ub", "b"),
        ("a\r\nb\33[S", "b"),
        ("\33[?25l\33[?1;2A\33[9K\33[?4m\33[1;31ma\x85b", "ab"),
    ],
)
def test_the_emulator_follows_real_terminals(stream, screen):
    emulator = Emulator(10, 4)
    emulator.feed(stream)
    assert emulator.snapshot() == screen


def test_frames_survive_their_file():
    frames = [Frame("\n frame 1", 0.25), Frame("", 10), Frame("a\n\nb", None)]
    assert parse_frames(format_frames(frames)) == frames


@pytest.mark.usefixtures("counter")
def test_play_writes_a_gif_and_replaces_none(repo):
    assert repo.golf("play", "count", "--gif", "a.gif", "--speed", "1000").returncode == 0
    with Image.open(repo.root / "a.gif") as gif:
        assert (gif.n_frames, gif.info["duration"]) == (3, 600)
    assert_fault(repo.golf("play", "count", "--gif", "a.gif"), "a.gif exists")


@pytest.mark.usefixtures("counter")
def test_ctrl_c_restores_the_terminal(repo):
    screen, device = pty.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*GOLF, "play", "count"], cwd=repo.root, stdout=device, env=environment
    ) as player:
        os.close(device)
        shown = b""
        while b"frame 0" not in shown:
            shown += os.read(screen, 999)
        player.send_signal(signal.SIGINT)
        assert player.wait() == 130
    after = os.read(screen, 9999)
    os.close(screen)
    assert b"\33[?25l" in shown
    assert b"\33[?25h" in after


def test_a_ctrl_c_that_does_not_wake_the_sleep_still_ends_a_long_pause():
    script = """
import _thread, threading
from golfkit.checker import Frame
from golfkit.report.play.live import play
threading.Timer(0.3, _thread.interrupt_main).start()
play([Frame("0", 600)], 1)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert b"KeyboardInterrupt" in done.stderr


def test_other_kinds_play_side_by_side(repo):
    repo.program()
    assert repo.golf("play", "double", "n21").stdout.splitlines()[1].split() == ["21", "│", "42"]
