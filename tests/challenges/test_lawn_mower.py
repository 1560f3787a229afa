"""The mower's checker takes every freedom that the rules give, and no other."""

from itertools import product

import pytest

from golfkit.course.challenge import Challenge
from golfkit.errors import GolfError
from golfkit.formats.case import Case, Input
from golfkit.formats.frames import parse_frames
from golfkit.judging.judge import judge
from golfkit.report.failure import failure_lines
from support import ROOT, refusal

MOWER = Challenge(ROOT, "lawn_mower")
CLEAR = "\33[H\33[2J"


def case(name):
    return next(file for file in MOWER.case_files if file.name == name).load()[0]


def pictures(name="example_5_by_3"):
    """The reference's frames as full grids, with a margin of two all round."""
    width, height = map(int, case(name).input.stdin.split())
    return [
        [line.ljust(width + 4) for line in (frame.screen.split("\n") + [""] * 9)[: height + 4]]
        for frame in parse_frames(case(name).expected)
    ]


def texts(frames=None):
    return ["\n".join(frame) for frame in frames or pictures()]


def verdict(frames=None, body="print(CLEAR+frame);sleep(1)", target=None, start=""):
    source = (
        f"from time import*\nCLEAR={CLEAR!r}\n{start}\n"
        f"for i,frame in enumerate({frames or texts()!r}):{body}"
    )
    return judge(MOWER, source.encode(), [target or case("example_5_by_3")])[0]


def test_the_example_takes_23_frames_and_one_cell_takes_4():
    assert (len(pictures()), len(pictures("one_cell"))) == (23, 4)


@pytest.mark.parametrize(("across", "down"), list(product((1, -1), repeat=2)))
def test_all_eight_starts(across, down):
    def mirrored(frames):
        return texts([[line[::across] for line in frame[::down]] for frame in frames])

    assert verdict(mirrored(pictures())).passed
    # A mow of the 1 by 2 lawn, transposed, mows the 2 by 1 lawn starting along its short side.
    for name, twin in (("one_by_two", "two_by_one"), ("odd_square", "odd_square")):
        transposed = [["".join(column) for column in zip(*f, strict=True)] for f in pictures(name)]
        assert verdict(mirrored(transposed), target=case(twin)).passed


@pytest.mark.parametrize("characters", ["0123", "=o.|", "█░▶é"])
def test_any_four_characters(characters):
    assert verdict([text.translate(str.maketrans("|.o=", characters)) for text in texts()]).passed


@pytest.mark.parametrize(
    "body",
    [
        "print(CLEAR+frame);sleep(.1)",
        "print(CLEAR+frame);sleep(2)",
        "print(CLEAR+frame);sleep(.3);sleep(.3)",
        "sleep(1);print(CLEAR+frame)",
        "print(frame);sleep(1);print(end=CLEAR,flush=1)",
        r"print('\33c'+frame);sleep(1)",
        r"print('\33[H'+frame);sleep(1)",
        r"print('\33[2J\33[90H'+frame);sleep(1)",
        r"print('\33[7A'*(i>0)+frame);sleep(1)",
        r"print(CLEAR+'\n'*9+frame.replace('\n','\n'+' '*30).rjust(len(frame)+210));sleep(1)",
        r"print('\n'*99+frame);sleep(1)",
        r"print('\n'*9999+frame);sleep(1)",
        r"print(frame+'\n'*99);sleep(1)",
        r"print(frame+'\n'*300);sleep(1)",
        "print(frame);sleep(1)",
        "print(end=frame+chr(10));sleep(1);i>21>1/0",
    ],
)
@pytest.mark.slow
def test_any_steady_interval_and_way_of_clearing(body):
    result = verdict(body=body)
    assert result.passed, result.reason


def without(index):
    return texts()[:index] + texts()[index + 1 :]


def replaced(old, new):
    return [text.replace(old, new) for text in texts()]


@pytest.mark.parametrize(
    ("frames", "reason"),
    [
        (lambda: without(6), "frame 6: the turn needs a frame of its own"),
        (lambda: without(0), "frame 0"),
        (lambda: without(22), "frame 22: the mower stops early"),
        (lambda: [*texts(), texts()[-1].replace("=o", " =o")], "frame 23: the animation runs on"),
        (
            lambda: [*texts()[:9], *("\n" + text for text in texts()[9:])],
            "frame 9: the lawn has moved",
        ),
        (
            lambda: [text.partition("\n")[2] for text in texts()],
            "frame 0: the lawn needs two blank",
        ),
        (lambda: texts([[line[1:] for line in f] for f in pictures()]), "frame 0"),
        (lambda: replaced("=", "o"), "share the character 'o'"),
        (lambda: replaced(".", "|"), "frame 3: the grass and the cut grass share"),
        (lambda: replaced(".", "="), "share the character '='"),
        (lambda: replaced(".", " "), "frame 3"),
        (lambda: replaced(".", "\xa0"), "frame 3: the cut grass is not drawn with a visible"),
        (lambda: [*texts()[:9], *replaced("o", "O")[9:]], "frame 9"),
        (lambda: [text + "\nmowing" for text in texts()], "frame 0"),
    ],
)
def test_near_misses_in_the_pictures(frames, reason):
    assert reason in verdict(frames(), body="print(CLEAR+frame.rstrip());sleep(1)").reason


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("print(CLEAR+frame);sleep(1+(i==5)/10)", "frame 5: the pauses are uneven"),
        ("print(CLEAR+frame);i==5 or sleep(1)", "frame 5"),
        ("print(CLEAR+frame);sleep(.05)", "outside 0.1 to 2 s"),
        ("print(CLEAR+frame);sleep(3)", "outside 0.1 to 2 s"),
        ("print(CLEAR+frame)", "no frame is on the screen during a pause"),
        (r"print(end=CLEAR+frame.replace('\n','\33[E'));sleep(1)", "frame 0"),
        ("print(frame+CLEAR);sleep(1)", "nothing ever reaches the screen"),
        ("print(frame.rstrip());sleep(1)", "frame"),
    ],
)
def test_near_misses_in_the_timing_and_clearing(body, reason):
    result = verdict(body=body)
    assert not result.passed
    assert reason in result.reason


def test_a_failure_shows_the_frame_beside_the_expected_one():
    lines = [line.split() for line in failure_lines(MOWER, "entry", verdict(without(6)))]
    assert [">", "3", "··....o", "│", "··....="] in lines


def test_wrong_expected_frames_are_the_repositorys_fault():
    with pytest.raises(GolfError, match="wrong at frame 0"):
        verdict(target=Case("a", Input("5 3\n"), case("one_cell").expected))


@pytest.mark.parametrize("text", ["", "5", "0 3", "21 3", "5 x", "5 3 1"])
def test_the_reference_refuses_bad_input_in_one_line(text):
    assert "expected" in refusal("lawn_mower", stdin=text)
