"""The settings for comparing, and what a Kattis package asks for."""

import pytest

from support import assert_fault

BLOCKS = 'compare = "unordered"\nitem_delimiter = "\\n\\n"'


@pytest.mark.parametrize(
    ("settings", "expected", "actual", "passes"),
    [
        ('compare = "tokens"', "YES\n1 2", " YES 1\t2", True),
        ('compare = "tokens"', "YES", "yes", False),
        ('compare = "tokens"', "1 2", "1 2 3", False),
        ('compare = "tokens"', "1", "1.0", False),
        ("tolerance = 1e-6", "a 0.3\n1e9", "a .3000001\n1000000100", True),
        ("tolerance = 1e-6", "0.3", "0.31", False),
        ("tolerance = 1e-6", "1 2", "1\n2", False),
        ("tolerance = 1e-6", "1", "nan", False),
        ("tolerance = 1e-6", "1e999", "2e999", False),
        ('compare = "unordered"', "a\nb\nb", "b \na\nb", True),
        ('compare = "unordered"', "a\nb\nb", "a\na\nb", False),
        ("ignore_case = true", "#Ff00aa\nÉς K", "#fF00AA \néΣ \N{KELVIN SIGN}", True),
        ("ignore_case = true", "ß", "SS", False),
        ("ignore_case = true", "ß", "ẞ", True),
        ("ignore_case = true", "i", "İ", False),
        ("ignore_case = true", "a b", "A  B", False),
        ('ignore_case = true\ncompare = "exact"', "a", "A", False),
        ('ignore_case = true\ncompare = "tokens"', "é b", "É\nB", True),
        ('ignore_case = true\ncompare = "unordered"', "a\nB\nb", "b\nb\nA", True),
        (BLOCKS, "#\n##\n\n##\n #", "## \n #\n \n#\n##", True),
        (BLOCKS, "#\n##\n\n##\n #", "##\n##\n\n#\n #", False),
        (BLOCKS, "a\n\nb", "b\n\n\na", False),
        (BLOCKS, "a\n\nb", "\n\nb\n\na", False),
        ('item_delimiter = ","', "a,b", "b,a", True),
        ('item_delimiter = ","', "a,b", "b ,a", False),
        ('item_delimiter = "|"\ntolerance = 0.1', "1|2", "2.01|1", True),
        ('compare = "truthy"', "True", "7", True),
        ('compare = "truthy"', "False", "[]", True),
        ('compare = "truthy"', "1", "0.0", False),
    ],
)
def test_text(repo, settings, expected, actual, passes):
    repo.write("cases/double/challenge.toml", settings)
    assert repo.verdict(f"print({actual!r})", expected).passed == passes


@pytest.mark.parametrize(
    ("result", "passes"),
    [("[.1+.2,{'a':2.000001}]", True), ("[.31,{'a':2}]", False), ("[10**400,{'a':2}]", False)],
)
def test_tolerance_reaches_every_number_of_a_result(repo, result, passes):
    repo.write("cases/double/challenge.toml", 'kind = "function"\ntolerance = 1e-6')
    assert repo.verdict(f"p=lambda:{result}", [0.3, {"a": 2}]).passed == passes


def test_case_is_ignored_in_a_result_too(repo):
    repo.write("cases/double/challenge.toml", 'kind = "function"\nignore_case = true')
    assert repo.verdict("p=lambda:['É',{'a':'b'}]", ["é", {"a": "B"}]).passed
    assert not repo.verdict("p=lambda:['E',{'a':'b'}]", ["é", {"a": "B"}]).passed


@pytest.mark.parametrize(
    "settings", ['item_delimiter = ""', 'item_delimiter = ","\ncompare = "exact"']
)
def test_a_delimiter_that_could_do_nothing_is_refused(repo, settings):
    repo.program()
    repo.write("golf.toml", settings)
    assert_fault(repo.golf("check"), "golf.toml", "item_delimiter")


def package(repo, entry, files):
    repo.write("golf/k.py", entry)
    usual = {"problem.yaml": "name: K", "data/secret/1.in": "", "data/secret/1.ans": "YES\n1 2.5\n"}
    for name, text in (usual | files).items():
        repo.write(f"cases/k/{name}", text)
    return repo.golf("check")


@pytest.mark.parametrize(
    ("output", "files", "status"),
    [
        ("yes 1 2.5", {}, 0),
        ("yes 1 2.50", {}, 1),
        ("yes 1 2.5", {"challenge.toml": "ignore_case = false"}, 1),
        ("yes 1 2.5", {"data/secret/1.out": "for display"}, 0),
        ("yes 1 2.5", {"problem.yaml": "validator_flags: case_sensitive"}, 1),
        ("yes 1 2.5", {"problem.yaml": "validator_flags: space_change_sensitive"}, 1),
        ("yes 1. 2.51", {"problem.yaml": "validator_flags: float_tolerance 1e-2"}, 0),
        ("yes 1 2.52", {"data/testdata.yaml": "output_validator_flags: float_tolerance 0.01"}, 0),
        (
            "yes 1 2.52",
            {"data/secret/1.yaml": "output_validator_args: [float_absolute_tolerance, 0.01]"},
            1,
        ),
        ("yes 1 2.5", {"challenge.toml": 'compare = "trimmed"'}, 1),
        ("YES 1 2.5", {"output_validator/a.py": "", "challenge.toml": 'compare = "tokens"'}, 0),
    ],
)
def test_a_package_is_judged_as_its_default_validator_would(repo, output, files, status):
    done = package(repo, f"print({output!r})", files)
    assert done.returncode == status, done.stdout + done.stderr


def test_a_case_of_a_package_gets_its_arguments_and_files(repo):
    files = {
        "data/secret/test_group.yaml": "args: [no]",
        "data/secret/1.yaml": "args: [yes, 1]",
        "data/secret/1.files/more.in": "2.5",
    }
    entry = "import sys;print(*sys.argv[1:],*open('more.in'))"
    assert package(repo, entry, files).returncode == 0


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"problem.yaml": "validation: custom interactive"}, "interactive"),
        ({"problem.yaml": "type: [scoring, multi-pass]"}, "multi-pass"),
        ({"problem.yaml": "validation: custom"}, "own output validator"),
        ({"output_validator/a.py": ""}, "own output validator"),
        ({"include/python3/main.py": ""}, "include/python3"),
        ({"problem.yaml": "validator_flags: float_tolerance"}, "float_tolerance"),
        ({"problem.yaml": "name: ["}, "problem.yaml"),
    ],
)
def test_a_package_that_cannot_be_judged_is_refused(repo, files, words):
    assert_fault(package(repo, "", files), words)


def test_lines_in_any_order_are_reported_as_missing_or_extra(repo):
    repo.program(entry="print('c\\nx\\na')", reference="print('a\\nb\\nc')", numbers=())
    repo.write("cases/double/challenge.toml", 'compare = "unordered"')
    repo.write("cases/double/one.out", "a\nb\nc\n")
    lines = [line.replace("│", " ").split() for line in repo.golf("check").stdout.splitlines()]
    assert lines[lines.index(["missing", "extra"]) + 1] == ["b", "x"]
