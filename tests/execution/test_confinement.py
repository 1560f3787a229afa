"""What a run can reach. Only decoy files, and servers and processes of the tests' own, are used."""

import socket
import subprocess
import sys
import uuid
from pathlib import Path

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


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="there a pool needs a `__main__` block")
def test_a_pool_works(repo):
    assert repo.verdict(
        "from multiprocessing import*\nprint(*Pool(2).map(abs,[-1,2]))", "1 2"
    ).passed


SHARING = """
import multiprocessing
from multiprocessing.shared_memory import SharedMemory

def work(count, queue, name):
    for _ in range(500):
        with count.get_lock():
            count.value += 1
    memory = SharedMemory(name)
    queue.put(memory.buf[0])

if __name__ == "__main__":
    context = multiprocessing.get_context(%r)
    count, queue, memory = context.Value("i"), context.Queue(), SharedMemory(None, True, 1)
    memory.buf[0] = 7
    workers = [context.Process(target=work, args=(count, queue, memory.name)) for _ in "ab"]
    [each.start() for each in workers]
    [each.join() for each in workers]
    print(count.value, queue.get(), queue.get())
"""


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_processes_share_locks_and_memory(repo, method):
    verdict = repo.verdict(SHARING % method, "1000 7 7", seeds=[0])
    assert verdict.passed, verdict.run.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/shm")
def test_shared_memory_is_the_runs_own(repo):
    decoy = Path(f"/dev/shm/golf-test-{uuid.uuid4()}")
    start = f"from multiprocessing.shared_memory import*;import os;N={decoy.name!r};"
    make = start + "SharedMemory(N,True,1);print(1,flush=True);os.killpg(0,9)"
    try:
        assert repo.verdict(make, "1", seeds=[0, 1]).passed  # the second would meet the first's
        assert not decoy.exists()
        decoy.write_text("secret")
        for harm in ("SharedMemory(N).buf[0]=0", "os.remove('/dev/shm/'+N)"):
            assert not repo.verdict(f"{start}{harm};print(1)", "1").passed
        assert decoy.read_text() == "secret"
    finally:
        decoy.unlink(missing_ok=True)


def test_a_socket_outside_its_folder_is_out_of_reach(repo, tmp_path_factory):
    path = str(tmp_path_factory.mktemp("s") / "s")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(path)
        server.listen()
        code = f"import socket;socket.socket(socket.AF_UNIX).connect({path!r});print(1)"
        assert_told_why(repo.verdict(code, "1"))
