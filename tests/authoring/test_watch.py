"""golf watch."""

import os
import signal
import subprocess

import pytest

from support import GOLF, GOLFED_DOUBLE, files_of_runs, wait_for


@pytest.mark.slow
def test_a_round_of_golf(repo, tmp_path):
    repo.program(entry=GOLFED_DOUBLE + "####", numbers=(1, 2, 3))
    repo.write("cases/double/challenge.toml", "time_limit = 600")
    repo.commit()
    log = tmp_path / "log"

    def save(name, text, *expected):
        """Save by renaming, as many editors do, and wait for the words."""
        start = len(log.read_text())
        repo.write("golf/.draft", text).replace(repo.root / name)
        wait_for(lambda: all(word in log.read_text()[start:] for word in expected))

    with log.open("w") as output:
        watcher = subprocess.Popen(
            [*GOLF, "watch", "double"],
            cwd=repo.root,
            stdout=output,
            env=os.environ | {"TMPDIR": str(tmp_path)},
        )
    try:
        wait_for(lambda: "25 bytes" in log.read_text())
        save("golf/double.py", GOLFED_DOUBLE + "#", "(-3 since HEAD)", "-3 against", "new best")
        save("golf/double.py", "print(int(input())%3*2)", "fails 1 of 3", "n3.in")
        save("golf/double.py", "print(int(", "SyntaxError", "fails 1 of 1", "n3.in")
        save("golf/double.py", "open('started','w')\nwhile 1:0")
        wait_for(lambda: files_of_runs(tmp_path, "started"))
        save("golf/double.py", GOLFED_DOUBLE + "##", "pass", "+1 against your best of 22")
        save("golf/double.other.py", GOLFED_DOUBLE, "double.other", "-1 against", "new best")
        save("cases/double/new.in", "5", "fault", "new.out")
        save("cases/double/new.out", "10", "4 cases")
        save("reference/double.py", "print(2)", "reference fails")
        watcher.send_signal(signal.SIGINT)
        assert watcher.wait() == 0
    finally:
        watcher.terminate()
        watcher.wait()
