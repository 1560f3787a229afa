"""What a run can reach. Only decoy files, and servers and processes of the tests' own, are used."""

import socket
import subprocess
import sys

import pytest

from golfkit.execution import landlock


def needs(version):
    return pytest.mark.skipif(landlock.version() < version, reason=f"needs Landlock {version}")


def in_a_child(code):
    """A child of the run has no guard in its interpreter, so only the kernel can stop it."""
    return f"import subprocess;subprocess.run(['python','-c',{code!r}])"


@pytest.fixture
def decoy(tmp_path):
    path = tmp_path / "decoy"
    path.write_text("secret")
    return path


def assert_told_why(verdict):
    assert not verdict.passed
    assert "stopped from reaching outside" in verdict.reason


CHANGES = ["open(D,'w')", "os.remove(D)", "os.rename(D,'x')", "os.truncate(D,0)", "os.link(D,'x')"]


@pytest.mark.parametrize("change", [*CHANGES, "os.chmod(D,0)", "os.symlink(D,'x');open('x','w')"])
@pytest.mark.parametrize("has_landlock", [True, False])
def test_no_file_outside_is_changed(repo, decoy, change, has_landlock, monkeypatch):
    if not has_landlock:
        monkeypatch.setattr(landlock, "version", lambda: 0)
    before = decoy.stat()
    assert_told_why(repo.verdict(f"import os;D={str(decoy)!r};{change};print(1)", "1"))
    assert decoy.stat() == before


@needs(3)
@pytest.mark.parametrize("change", [*CHANGES, "open(D).read()"])
def test_a_child_process_is_confined_too(repo, decoy, change):
    assert_told_why(repo.verdict(in_a_child(f"import os;D={str(decoy)!r};{change};print(1)"), "1"))
    assert decoy.read_text() == "secret"


@needs(1)
def test_the_expected_output_cannot_be_read(repo):
    repo.program(entry=f"print(*open({str(repo.root / 'cases/double/n1.out')!r}))", numbers=[1])
    done = repo.golf("check")
    assert (done.returncode, "stopped from reaching outside" in done.stdout) == (1, True)
    assert_told_why(repo.verdict("import os;os.listdir('../..');print(1)", "1"))


@pytest.mark.parametrize(
    ("kind", "wrap"),
    [
        (socket.SOCK_STREAM, str),
        (socket.SOCK_DGRAM, str),
        pytest.param(socket.SOCK_STREAM, in_a_child, marks=needs(4)),
        pytest.param(socket.SOCK_DGRAM, in_a_child, marks=needs(10)),
    ],
)
def test_no_connection_is_opened(repo, kind, wrap):
    with socket.socket(type=kind) as server:
        server.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            server.listen()
        code = (
            f"import socket;socket.socket(type={kind:d}).connect({server.getsockname()});print(1)"
        )
        assert_told_why(repo.verdict(wrap(code), "1"))


@needs(6)
def test_no_other_process_is_signalled(repo):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        assert_told_why(repo.verdict(f"import os;os.kill({other.pid},15);print(1)", "1"))
        assert other.poll() is None
        other.communicate(b"\n")


@pytest.mark.parametrize(
    "source",
    [
        "import os;os.makedirs('a/b');open('a/b/c','w').write('1');os.rename('a/b/c','d');"
        "print(*open('d'))",
        "import tempfile;tempfile.TemporaryFile();open('/dev/null','w');print(1)",
        "open('/dev/stdout','w').write(open('/dev/stdin').read())",
        "import decimal,hashlib,random,sqlite3,zlib;print(1)",
        "import subprocess as s;c=s.Popen(['sleep','9']);c.kill();print(1)",
    ],
)
def test_a_run_keeps_its_own_folder_streams_and_children(repo, source):
    assert repo.verdict(source, "1", stdin="1\n").passed
