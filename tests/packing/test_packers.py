"""Each packer's output runs as the text does, and opens again without being run."""

import math
import random
import subprocess
import sys
import zlib

import pytest

from golfkit.budget import Budget
from golfkit.packing.cores import on_all_cores
from golfkit.packing.deflate import libraries, plans
from golfkit.packing.deflate.parsing import Matches
from golfkit.packing.deflate.writing import written
from golfkit.packing.encoding import decoded
from golfkit.packing.packer import Task
from golfkit.packing.packers import deflated, packers, three_to_one, two_to_one
from golfkit.packing.unpacking import unpacked
from golfkit.packing.wrapping import quoted
from shorten.bench import defined

pytestmark = pytest.mark.filterwarnings("ignore:.*invalid")

NEVER = Budget.timed(math.inf)
TEXTS = [
    "print(1)",
    "print(12)\n",
    "import re,math\nprint(re.I,math.e)",
    "for a in'x',\"   y\":\n if a:\n  print(a,'~\\\\')",
    "if 1:\n\tprint('a\tb')",
    "print(ascii('é€😀'))",
    "print('''\n# decoding: a table\n''')",  # it declares no encoding
    "é=r'\\ü';print(ascii(é))",
    "print(ascii('سلام x سلام'))",  # either way, some pair is half of a surrogate
    f"print({[n**5 for n in range(3000)]})",
]


def printed(source, tmp_path):
    (tmp_path / "entry.py").write_bytes(source)
    command = [sys.executable, "-IS", tmp_path / "entry.py"]
    return subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_every_packer_takes_every_text(text, tmp_path):
    expected = printed(text.encode(), tmp_path)
    for packer in packers():
        source = packer.pack(text)
        assert printed(source, tmp_path) == expected
        opened = unpacked(decoded(source))
        if text.isascii() and "\t" not in text:
            assert opened.strip() == text.strip()
        else:
            assert printed(opened.encode(), tmp_path) == expected
        assert "bytes(" not in opened


def test_a_module_that_latin_1_cannot_name_stays_in_the_stream():
    text = "import 数\nprint(数)"
    assert unpacked(decoded(deflated.pack(text))) == text


def test_characters_hold_two_or_three():
    text = "print(" + "123+" * 73 + "1)"
    assert len(text) == 300
    assert len(two_to_one.pack(text).decode()) == 25 + 150
    assert len(three_to_one.pack(text).decode()) == 49 + 100


@pytest.mark.parametrize(
    ("packer", "text", "is_one_exec"),
    [
        (two_to_one, 'exec("print(1);"*3)', True),
        (two_to_one, 'exec(3*"print(12);")', True),
        (two_to_one, r'exec("if 1:print(12)\n"*(1+2))', True),
        (two_to_one, r'exec("if 1:print(1)\n"*-~2)', True),
        (two_to_one, r"""exec("if 1:print('é!')\n"*2)""", True),
        (two_to_one, """exec("rint=p=print;p(123);p"*2)""", False),  # padding would split a name
        (three_to_one, 'exec("print(1);"*3)', True),
        (three_to_one, 'exec(3*"print(12);")', True),
        (three_to_one, r"""exec("if 1:print('é!')\n"*2)""", False),
    ],
)
def test_a_loop_is_packed_and_opened_as_a_loop(packer, text, is_one_exec, tmp_path):
    source = packer.pack(text)
    opened = unpacked(decoded(source))
    is_repeated = b"[2:]*" in source or b'")*' in source
    assert (is_repeated, opened[:5], "bytes" in opened) == (is_one_exec, "exec(", False)
    outputs = {printed(each, tmp_path) for each in (text.encode(), source, opened.encode())}
    assert len(outputs) == 1


INNER = "p=lambda g:re.sub('1','2',g)"
STREAM = zlib.compress(INNER.encode(), wbits=-9).decode("latin-1")


@pytest.mark.parametrize(
    "wrapper",
    [
        "import zlib,re\nexec(zlib.decompress(bytes(%r,'L1'),~9))",
        "import re,zlib;exec(zlib.decompress(%r.encode('l1'),-15).decode())",
        "from zlib import*\nimport re\nexec(decompress(bytes(map(ord,%r)),-9))",
        "import re\nexec(__import__('zlib').decompress(bytes(%r,'latin1'),wbits=-9))",
    ],
)
def test_other_peoples_wrappers_are_opened(wrapper):
    assert unpacked(wrapper % STREAM) == "import re\n" + INNER


@pytest.mark.parametrize(
    "text",
    [
        "exec(bytes(print('ran')or 49for c in'ab'))",
        "exec(bytes(9**9**9for c in'ab'))",
        "exec(bytes('ab','no such codec'))",
        "exec('print(1);'*2)",
        "import zlib\nexec(zlib.decompress(b'junk'))",
        f"import zlib\nexec(zlib.decompress(bytes({STREAM!r},'L1'),-9));print(2)",
    ],
)
def test_what_is_no_packing_is_neither_opened_nor_run(text, capsys):
    assert unpacked(text) == text
    assert not capsys.readouterr().out


def test_any_bytes_survive_quoting():
    chance = random.Random(1)
    for _ in range(2000):
        data = "".join(chance.choices("\0\r\n\\'\"078nNx{\xe9\x85", k=chance.randrange(9)))
        assert eval(quoted(data)) == data


def test_our_streams_inflate_whatever_the_text():
    chance = random.Random(1)
    samples = [b"a", b"ab", b"a" * 700, bytes(range(256)), chance.randbytes(300)]
    for data in [*samples, *(each.encode()[:900] for each in TEXTS)]:
        plan = plans.first_plan(text := Matches(data))
        for _ in range(4):
            assert zlib.decompress(written(text, plan, b"\0\r\n'", 9999, NEVER), -15) == data
            plan = plans.varied(text, plan, chance)


def test_our_coder_beats_the_libraries():
    data = b"def p(g):return[[max(r[x:x+3])or sum(c)%7for x,c in enumerate(zip(*g))]for r in g]" * 2
    chance, plan = random.Random(1), plans.first_plan(text := Matches(data))
    for _ in range(40):
        plan = min(plan, plans.varied(text, plan, chance))
    assert len(written(text, plan, b"", 999, NEVER)) < min(map(len, libraries.streams(data)))


@pytest.mark.slow
def test_each_core_gives_a_result():
    task = Task("p=lambda row:row+row", frozenset("p"), 1)
    called_off = Budget.timed(3000)
    called_off.interrupt()
    sources = on_all_cores(deflated.packer.search, task, called_off, spare_cores=1)
    assert [defined(each)("ab") for each in sources] == ["abab"] * 2
