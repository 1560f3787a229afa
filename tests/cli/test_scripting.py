"""What scripts and editors call: try, run and --json."""

import json
import subprocess

from support import DOUBLE, GOLF, GOLFED_DOUBLE, environment


def tried(repo, sources, *words, name="double"):
    lines = (json.dumps({"source": each}) if type(each) is str else each[0] for each in sources)
    done = repo.golf("try", name, *words, stdin="\n".join(lines))
    assert done.returncode == 0, done.stderr
    return [*map(json.loads, done.stdout.splitlines())]


def test_each_idea_gets_a_line_whatever_is_wrong_with_it(repo):
    repo.program(entry=DOUBLE)
    ideas = ["print(2)", "print(", "while 1:0", ["{"], ['{"source": 1}'], "1/0", GOLFED_DOUBLE]
    wrong, broken, endless, *malformed, crash, right = tried(repo, ideas, "--time", 0.1)
    failure = [wrong["failure"][key] for key in ("case", "input", "expected", "got")]
    assert failure == ["cases/double/n21.in", "21\n", "42\n", "2\n"]
    assert (wrong["passed"], wrong["bytes"], wrong["best"]) == (False, 8, len(DOUBLE))
    assert "SyntaxError" in broken["failure"]["reason"]
    assert endless["failure"]["verdict"] == "time limit"
    assert [[*each] for each in malformed] == [["error"]] * 2
    assert "ZeroDivisionError" in crash["failure"]["stderr"]
    assert (right["passed"], right["best"]) == (True, len(GOLFED_DOUBLE))
    assert repo.read("golf/double.py") == DOUBLE


def test_a_pass_needs_the_generator_s_inputs_and_is_then_written(repo):
    repo.program(entry=DOUBLE)
    repo.write("cases/double/generate.py", "inputs = ['1', '21', '-3']")
    fitted, right = tried(repo, ["print(int(input())%99*2)", GOLFED_DOUBLE], "--write")
    assert (fitted["passed"], fitted["failure"]["input"]) == (False, "-3\n")
    assert (right["written"], repo.read("golf/double.py")) == (["golf/double.py"], GOLFED_DOUBLE)


def test_an_idea_is_answered_before_the_next_comes(repo):
    repo.function("p=abs", "p=abs", [([-2], 2)])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*GOLF, "try", "f"], cwd=repo.root, env=environment(), **pipes) as child:
        print('{"source": "p=lambda n:[n]"}', file=child.stdin, flush=True)
        failure = json.loads(child.stdout.readline())["failure"]
    assert (failure["input"], failure["expected"], failure["got"]) == ([-2], 2, [-2])


def test_a_pass_can_be_polished(repo):
    repo.program(entry=None)
    (answer,) = tried(repo, [DOUBLE], "--shorten", 30, "--write")
    assert answer["shortened"]["source"] == repo.read("golf/double.py") == GOLFED_DOUBLE


def test_run_shows_all_that_a_program_writes_and_saves_nothing(repo):
    repo.program(entry="import sys\nprint(input(),*sys.argv[1:]);exit('x'*9000)")
    before, done = repo.files(), repo.golf("run", "double", "--", "-a", stdin="7")
    assert (done.returncode, done.stdout) == (1, "7 -a\n")
    assert done.stderr == "x" * 9000 + "\ngolf: exit status 1\n"
    assert repo.files() == before


def test_run_shows_what_a_function_prints_and_returns(repo):
    repo.function(
        "import sys\ndef p(n):print(n);print(0,file=sys.stderr);return[n]", "", [([1], 1)]
    )
    done = repo.golf("run", "f", "--", "5")
    assert (done.returncode, done.stdout, done.stderr) == (0, "5\n[5]\n", "0\n")


def test_check_gives_the_whole_failure_for_each_of_a_pattern_s_files(repo):
    repo.program()
    repo.write("ideas/a.py", "print(2);exit('oh')")
    repo.write("ideas/b.py", GOLFED_DOUBLE)
    first, second = repo.json("check", "double", "--entry", "ideas/a.py", "ideas/b.py")
    keys = "input", "expected", "got", "stderr", "status"
    assert [*map(first["failures"][0].get, keys)] == ["21\n", "42\n", "2\n", "oh\n", 1]
    assert (second["entry"], second["passed"]) == ("ideas/b.py", True)


def test_the_other_commands_give_json(repo):
    repo.program(entry=DOUBLE)
    repo.commit("First")
    (row,) = repo.json("shorten", "double", "--tries", 100, "--write")
    assert (row["before"], row["source"]) == (len(DOUBLE), GOLFED_DOUBLE)
    assert sum(each["change"] for each in row["steps"]) == row["after"] - row["before"]
    assert repo.json("pack", "double", "--tries", 100)["source"] == GOLFED_DOUBLE
    versions = [(each["bytes"], bool(each["commit"])) for each in repo.json("history", "double")]
    assert versions == [(len(DOUBLE), True), (len(GOLFED_DOUBLE), False)]
    repo.write("cases/double/generate.py", "inputs = ['-3']")
    repo.write("golf/double.py", "print(abs(int(input()))*2)")
    (row,) = repo.json("fuzz", "double")
    assert (row["passed"], row["failure"]["expected"], row["failure"]["got"]) == (
        False,
        "-6\n",
        "6\n",
    )
