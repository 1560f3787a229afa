"""Rewrites written as tables of patterns and templates; see those modules in syntax/."""

import ast
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from golfkit.shorten.rewrites.kit.rewrite import Place, Proposer, Ruled, local
from golfkit.syntax.chains import replaced
from golfkit.syntax.effects import is_seen_to_act
from golfkit.syntax.folding import NotConstant
from golfkit.syntax.names import mentions
from golfkit.syntax.patterns import Match, matches, prefixes
from golfkit.syntax.printer import text
from golfkit.syntax.setting import BUILTINS
from golfkit.syntax.templates import filled, parsed
from golfkit.syntax.tree import nodes

Condition = Callable[[Match], object]

_NEEDLE = re.compile(r"[a-z]{2,}|[-+*/%&|^<>!=]=|[-+%&|^<>~]|\d")


@dataclass(frozen=True)
class Rule:
    name: str  # the pattern as written
    examples: tuple[str, ...]
    pattern: Any  # an expression, or a run of statements
    templates: list[Any]
    where: Condition
    tested: bool
    overtakes: str
    builtins: frozenset[str]  # that it takes to mean what they usually do
    needles: frozenset[str]  # text that any match holds: far quicker to look for than to match

    def may_match(self, spelling: str) -> bool:
        return all(map(spelling.__contains__, self.needles))

    def results(self, found: Match, place: Place) -> Iterator[Any]:
        setting, moved = place.setting, [found[letter] for letter in self.overtakes]
        is_in_order = not moved or setting.may_swap(*moved)
        if is_in_order and self.builtins.isdisjoint(setting.shadowed) and self.where(found):
            for template in self.templates:
                try:
                    yield filled(template, place.names() | found)
                except NotConstant:
                    continue


def rule(
    pattern: str,
    *templates: str,
    eg: str | tuple[str, ...],
    where: Condition = lambda _: True,
    tested: bool = False,
    overtakes: str = "",
) -> Rule:
    """Turn the pattern into each template. With `tested`, only where just its truth matters.

    A pattern that ends in a semicolon is a statement, though it could be read as an expression.
    `overtakes="AB"` says that A comes to run before B, so the rule applies only where it may.
    Each template must keep the answers of an `eg`: code over the variables of test_rules.py.
    """
    forms: list[Any] = [parsed(each) for each in (pattern, *templates)]
    if len(forms[0]) == 1 and isinstance(forms[0][0], ast.Expr) and not pattern.endswith(";"):
        forms = [form[0].value for form in forms]
    needles = frozenset(_NEEDLE.findall(text(forms[0]))) - {"if", "elif", "else", "for", "in"}
    used = BUILTINS & {getattr(node, "id", "") for form in forms for node in nodes(form)}
    examples = (eg,) if isinstance(eg, str) else eg
    return Rule(pattern, examples, forms[0], forms[1:], where, tested, overtakes, used, needles)


ALL_RULES: list[Rule] = []  # for the test of their examples, and the count of their gains


def table(*rules: Rule) -> Proposer:
    """The proposer that applies these rules wherever they fit."""
    ALL_RULES.extend(rules)
    by_head: dict[Any, list[Rule]] = defaultdict(list)
    for each in rules:
        by_head[_head(each.pattern)].append(each)
    kinds = {type(each.pattern): None for each in rules}
    if ast.GeneratorExp in kinds:
        kinds[ast.ListComp] = None

    @local(*kinds)
    def propose(part: Any, place: Place) -> Iterator[Any]:
        return (_in_block if isinstance(part, list) else _in_expression)(by_head, part, place)

    return propose


def _in_block(rules: dict[Any, list[Rule]], block: Any, place: Place) -> Iterator[Any]:
    for start in range(len(block)):
        rest = text(block[start:]) if type(block[start]) in rules else ""
        for each in rules.get(type(block[start]), ()):
            if not each.may_match(rest if each.pattern[1:] else text(block[start])):
                continue
            for found, end in prefixes(each.pattern, block, start, {}):
                for new in each.results(found, place):
                    yield Ruled([*block[:start], *new, *block[end:]], each.name)


def _in_expression(rules: dict[Any, list[Rule]], node: Any, place: Place) -> Iterator[Any]:
    for each in rules.get(_head(node), ()):
        if (place.tested or not each.tested) and each.may_match(text(node)):
            for found in matches(each.pattern, node, {}):
                for new in each.results(found, place):
                    yield Ruled(_as_lazy(new, each.pattern, node), each.name)
    # Any two neighbours in a longer chain of `and` or of `or` can match as well.
    if isinstance(node, ast.BoolOp) and len(values := node.values) > 2:
        for at in range(len(values) - 1):
            for new, name in _in_expression(rules, ast.BoolOp(node.op, values[at : at + 2]), place):
                yield Ruled(replaced(node, slice(at, at + 2), new), name)


def _as_lazy(new: Any, pattern: Any, node: Any) -> Any:
    """A rule for both kinds of comprehension leaves a generator one, so it may still stop early."""
    is_lazy = type(pattern) is type(node) is ast.GeneratorExp and type(new) is ast.ListComp
    return ast.GeneratorExp(new.elt, new.generators) if is_lazy else new


def _head(part: Any) -> Any:
    """What a pattern and all that it matches have in common."""
    match part:
        case [first, *_]:
            return type(first)
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) | ast.Compare(ops=[operator, *_]):
            return type(operator)
        case ast.ListComp():
            return ast.GeneratorExp
    return type(part)


def apart(letter: str, *others: str) -> Condition:
    """No name in the first match is mentioned in the others."""
    return lambda found: not any(mentions(found[letter]) & mentions(found[e]) for e in others)


def pure(*letters: str) -> Condition:
    """The matches can be evaluated more often, less often or in another order."""
    return lambda found: not any(is_seen_to_act(found[letter]) for letter in letters)


def boolean(*letters: str) -> Condition:
    """The matches are True or False by their form."""
    return lambda found: all(is_boolean(found[letter]) for letter in letters)


def both(*conditions: Condition) -> Condition:
    return lambda found: all(condition(found) for condition in conditions)


def is_boolean(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Constant(bool()):
            return True
        case ast.BoolOp(_, values):
            return all(map(is_boolean, values))
        case ast.BinOp(left, ast.BitAnd() | ast.BitOr() | ast.Mult(), right):
            return is_boolean(left) and is_boolean(right)
        case ast.BinOp(_, ast.Mod(), ast.Constant(2)):
            return True
        case ast.Call(ast.Name(function) | ast.Attribute(_, function)):
            return bool(re.match("(any|all|bool)$|is|starts|end", function))
    return False
