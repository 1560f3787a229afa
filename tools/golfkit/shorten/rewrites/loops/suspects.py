"""On trial."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, product
from typing import Any

from golfkit.shorten.rewrites.kit import (
    Edit,
    Phase,
    Place,
    Program,
    Rewrite,
    Trust,
    apart,
    both,
    edit,
    local,
    rule,
    table,
    together,
)
from golfkit.syntax.effects import altered, is_seen_to_act
from golfkit.syntax.folding import is_constant, value_of
from golfkit.syntax.names import bindings, mentions, uses
from golfkit.syntax.patterns import Match, matches
from golfkit.syntax.printer import text
from golfkit.syntax.scopes import short_names
from golfkit.syntax.templates import expression, put, statements
from golfkit.syntax.tree import (
    Block,
    Site,
    changed,
    holds,
    mapped,
    name,
    nodes,
    substituted,
    swapped,
    without,
)

_EXAMPLE = str.maketrans({"E": "len(i)", "I": "s", "U": "u", "V": "i", "W": "j"})


def _counts_down(found: Match) -> bool:
    """The counter is an index, so the loop can end no later than at the first item."""
    indexes = (node.slice for node in nodes(found["BODY"]) if isinstance(node, ast.Subscript))
    return text(found["V"]) in map(text, indexes) and found["V"].id not in altered(found["BODY"])


_patterns = table(
    rule("for I in range(A): V *= B", "V *= B ** A", eg="for i in range(n):k*=m",
         where=both(apart("I", "B"), apart("V", "B"))),
    *(rule(f"for V in X:\n {first}\n if {key} {sign} W: {updates}",
           f"I = {best}(X, key=lambda V: E)",
           eg=f"j={start}\nfor i in ws:\n {first}\n if {key}{sign}j:{updates}".translate(_EXAMPLE))
      for sign, best, start in ((">", "max", -1), ("<", "min", 99))
      for first, key in (("", "E"), ("U = E", "U"))
      for updates in (f"I = V; W = {key}", f"W = {key}; I = V")),
    rule("while C: BODY; V -= 1", "for V in range(V, -1, -1): BODY", where=_counts_down,
         eg="i=1\nwhile n:k+=n//(1,5)[i];n%=(1,5)[i];i-=1"),
    *(rule(f"for I in X:\n if A {sign} V and C: V = A",
           f"V = {best}([V] + [A for I in X if A {sign} V and C])",
           eg=f"for i in xs:\n if i{sign}k and i%2:k=i", where=apart("V", "A", "C", "X"))
      for sign, best in ((">", "max"), ("<", "min"))),
    # A loop that takes one item off a list at each turn.
    rule("while W: V += E,", "V += [E for _v in W * 1]", eg="while xs:ys+=xs.pop(),"),
    rule("while W: V += E", "V += sum(E for _v in W * 1)", eg="while xs:k+=xs.pop()"),
    rule("W = {}\nfor V in X: W[V] = W.get(V, 0) + 1", "W = {V: X.count(V) for V in X}",
         eg="d={}\nfor i in s:d[i]=d.get(i,0)+1"),
)  # fmt: skip


patterns = Rewrite(
    name="replace a loop with what it works out",
    sentence="Some loops do by hand what an operator does.",
    before="k=1\nfor i in range(3):k*=2\nprint(k)",
    after="k=1;k*=2**3;print(k)",
    propose=_patterns,
    trust=Trust.GUESS,
)


_WAYS = [(expression(e), expression(p)) for e, p in (("V", "V.pop(0)"), ("V[::-1]", "V.pop()"))]


def _columns(clause: ast.comprehension) -> tuple[list[ast.expr], list[ast.expr]]:
    """The clause's targets and sources, as a `zip` would list them."""
    match clause.target, clause.iter:
        case ast.Tuple(targets), ast.Call(ast.Name("zip"), sources):
            return targets, sources
        case target, ast.Call(ast.Name("zip"), sources):
            return [ast.Starred(target)], sources
    return [clause.target], [clause.iter]


def _looping(owner: Any, targets: list[ast.expr], sources: list[ast.expr]) -> Any:
    """The comprehension with these columns in its last clause."""
    target: ast.expr = ast.Tuple(targets)
    source: ast.expr = ast.Call(name("zip"), sources, [])
    match targets:
        case [ast.Starred(whole)]:
            target = whole
        case [only]:
            target, source = only, sources[0]
    *outer, last = owner.generators
    return changed(owner, generators=[*outer, changed(last, target=target, iter=source)])


@local(ast.ListComp, ast.GeneratorExp)
def _popped(owner: Any, place: Place) -> Iterator[ast.AST]:
    targets, sources = _columns(owner.generators[-1])
    for at in (0, -1) if targets[1:] and sources[1:] else ():
        if isinstance(item := targets[at], ast.Name) and mentions(owner.elt)[item.id] == 1:
            rest = [without(each, at % len(each)) for each in (targets, sources)]
            for given, call in _WAYS:
                for found in matches(given, sources[at], {}):
                    taken = substituted(owner.elt, {item.id: substituted(call, found)})
                    yield _looping(changed(owner, elt=taken), *rest)


@local(ast.ListComp, ast.GeneratorExp)
def _zipped(owner: Any, place: Place) -> Iterator[ast.AST]:
    item = name(place.fresh[0])
    for node in nodes(owner.elt):
        for given, call in _WAYS if isinstance(node, ast.Call) else ():
            for found in matches(call, node, {}):
                targets, sources = _columns(owner.generators[-1])
                named = swapped(owner, node, item)
                yield _looping(named, [*targets, item], [*sources, substituted(given, found)])


popping = Rewrite(
    name="trade zip and pop",
    sentence="A list can be popped in place of a member of `zip`.",
    before="a=[1,2];print([x-y for x,y in zip([5,7],a[::-1])])",
    after="a=[1,2];print([x-a.pop()for x in[5,7]])",
    propose=together(_popped, _zipped),
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)


def _sharing(statement: ast.stmt, letter: ast.Name) -> Iterator[Block]:
    alike = defaultdict(list)
    for clause in nodes(statement):
        if isinstance(clause, ast.comprehension) and isinstance(clause.target, ast.Name):
            neutral = substituted(clause, {clause.target.id: letter})
            values = ast.ListComp(letter, [neutral]) if clause.ifs else clause.iter
            outside = mentions(values).keys() - bindings(values).keys()
            if outside.isdisjoint(bindings(statement)) and not is_seen_to_act(values):
                alike[text(values)].append((clause, values))
    for pairs in alike.values():
        if len(pairs) > 1:
            plain = {clause: changed(clause, iter=letter, ifs=[]) for clause, _ in pairs}
            yield [ast.Assign([letter], pairs[0][1]), mapped(statement, plain.get)]  # type: ignore[arg-type]


@local(list)
def _shared(block: Block, place: Place) -> Iterator[Block]:
    for at, statement in enumerate(block):
        if isinstance(statement, ast.Assign | ast.Return | ast.Expr):
            for two in _sharing(statement, name(place.fresh[0])):
                yield [*block[:at], *two, *block[at + 1 :]]


shared = Rewrite(
    name="name a range that clauses share",
    sentence="Two clauses can share one range.",
    before="print([i*j for i in range(3)for j in range(3)])",
    after="a=range(3);print([i*j for i in a for j in a])",
    propose=_shared,
    trust=Trust.IDIOM,
    phase=Phase.TRIM,
)


@local(list)
def _last(block: Block, place: Place) -> Iterator[Block]:
    """The list then grows after the reader, which frees both for other rewrites."""
    item = name(place.fresh[0])
    for at, reader in enumerate(block[1:]):
        match block[at]:
            case ast.AugAssign(ast.Name() as items, ast.Add(), ast.Tuple([value])) as append:
                direct = put(reader, expression("V[-1]", V=items), item)
                if direct is not reader and not uses(direct, items.id):
                    grown = changed(append, value=ast.Tuple([item], ast.Load()))
                    yield [*block[:at], ast.Assign([item], value), direct, grown, *block[at + 2 :]]


last = Rewrite(
    name="name the last item",
    sentence="An item that is read back needs a name.",
    before="a=[];a+=len(a),;print(a[-1])",
    after="a=[];b=len(a);print(b);a+=b,",
    propose=_last,
    trust=Trust.GUESS,
)


MOST_ITEMS = 4


def _spread(program: Program, start: ast.Assign, whole: str, items: list[ast.expr]) -> ast.Module:
    count = len(items)
    letters = [*map(name, islice(short_names({*program.mentions, *program.bindings}), count))]
    row = ast.Tuple([*letters])
    grows = any(_appended(s.value, whole) for s in program.find(ast.Expr, ast.AugAssign))

    def replacement(node: ast.AST) -> ast.AST | None:
        if item := _appended(node, whole):
            return ast.Assign([row], ast.Tuple([*letters[1:], mapped(item, replacement)]))
        match node:
            case ast.Subscript(ast.Name(owner), index) if owner == whole and is_constant(index):
                if (at := value_of(index)) in range(-count, 0 if grows else count):
                    return letters[int(at)]
        return ast.Assign([row], ast.Tuple(items)) if node is start else None

    return mapped(program.tree, replacement)


def _appended(node: ast.AST, whole: str) -> ast.expr | None:
    match node:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(owner), "append"), [item])) | ast.AugAssign(
            ast.Name(owner), ast.Add(), ast.List([item]) | ast.Tuple([item])
        ) if owner == whole and not isinstance(item, ast.Starred):
            return item
    return None


def _scalars(program: Program) -> Iterator[Edit]:
    for site in program.find(ast.Assign):
        match site.value:
            case ast.Assign([ast.Name(whole)], ast.List(items) | ast.Tuple(items)):
                if 1 < len(items) <= MOST_ITEMS and not holds(items, ast.Starred):
                    tree = _spread(program, site.value, whole, items)
                    if not uses(tree, whole):
                        yield edit(program.root, tree)


scalars = Rewrite(
    name="variables for a list's items",
    sentence="A short list that is only indexed is a few variables.",
    before="p=[1,2];p[0]+=p[1];print(p[0])",
    after="a,b=1,2;a+=b;print(a)",
    propose=_scalars,
    trust=Trust.IDIOM,
    by_name=True,
)


_as_loops = table(
    rule("return sum(E for I in X)", "_v = 0\nfor I in X: _v += E\nreturn _v",
         eg="return sum(-i for i in xs)"),
    rule("return [E for I in X]", "_v = []\nfor I in X: _v += E,\nreturn _v",
         eg="return[-i for i in xs]"),
    rule("return ''.join(E for I in X)", "_v = ''\nfor I in X: _v += E\nreturn _v",
         eg="return''.join(i*2for i in s)"),
)  # fmt: skip


def _loops(program: Program) -> Iterator[Edit]:
    """Only where that frees the way to inline a def."""
    helpers = [site.value.name for site in program.find(ast.FunctionDef)]
    helpers = [name for name in helpers if program.mentions[name] == 1]
    for each in _as_loops(program) if helpers else ():
        if any(uses(each.new[-2:], name) for name in helpers):
            yield each


def _defined(site: Site) -> Iterator[ast.stmt]:
    match site.value:
        case ast.Assign([ast.Name(name)], ast.Lambda(parameters, ast.IfExp(test, yes, no))):
            if isinstance(no, ast.Constant) and no.value is None:
                body = statements("if C: return A", C=test, A=yes)
                yield ast.FunctionDef(name, parameters, body, [], None)


def _defs(program: Program) -> Iterator[Edit]:
    """A def returns None without saying so."""
    return (edit(site, new) for site in program.find(ast.Assign) for new in _defined(site))


unfold = Rewrite(
    name="unfold into statements",
    sentence="A def returns None without saying so.",
    before="f=lambda a:1if a else None;print(f(0))",
    after="def f(a):\n if a:return 1\nprint(f(0))",
    propose=together(_loops, _defs),
    trust=Trust.IDIOM,
)


def _piece(argument: ast.expr) -> ast.expr | None:
    match argument:
        case ast.Constant(str(text)) if len(text) == 1:
            return argument
        case ast.Call(ast.Name("str"), [value], []):  # if it is a digit
            return ast.FormattedValue(value, -1, None)
    return None


@local(ast.Call)
def _starred(call: ast.Call, place: Place) -> Iterator[ast.expr]:
    pieces = [piece for argument in call.args if (piece := _piece(argument))]
    if len(pieces) == len(call.args) > 1:
        texts = [str(piece.value) for piece in pieces if isinstance(piece, ast.Constant)]
        is_plain = len(texts) == len(pieces)
        string = ast.Constant("".join(texts)) if is_plain else ast.JoinedStr(pieces)
        yield changed(call, args=[ast.Starred(string, ast.Load())])


starred = Rewrite(
    name="spread a string",
    sentence="Arguments of one character each are a starred string.",
    before='print("12".replace("1","5"))',
    after='print("12".replace(*"15"))',
    propose=_starred,
    trust=Trust.GUESS,
    phase=Phase.FINISH,
)


_CALLS = ("F(V)", "F(*V)", "[*map(F, V)]", "[*map(F, *V)]")


def _recursive(program: Program) -> Iterator[tuple[str, Site, list[Site]]]:
    """Each function's name and site, with the calls that it makes to itself."""
    for site in program.find(ast.Lambda, ast.FunctionDef):
        holder = site.parent.value if site.parent else None
        names = [getattr(each, "id", "") for each in getattr(holder, "targets", [])]
        for own in names or [getattr(site.value, "name", "")]:
            calls = (each for each in program.find(ast.Call) if text(each.value.func) == own)
            if inside := [each for each in calls if site in each.ancestors()]:
                yield own, site, inside


def _respelled(program: Program) -> Iterator[Edit]:
    """In place of the call, or of any expression around it."""
    for own, function, calls in _recursive(program):
        for call in calls:
            given = [each for each in mentions(call.value.args) if program.bindings[each]]
            for site in (call, *call.ancestors()):
                if site is function or not isinstance(site.value, ast.expr):
                    break
                for form, variable in product(_CALLS, given):
                    yield edit(site, expression(form, F=name(own), V=name(variable)))


def _gathered(program: Program) -> Iterator[Edit]:
    """`*h` for `h=0`: it is false too until a call fills it."""
    for _, function, calls in _recursive(program):
        given = function.value.args
        if given.args and given.defaults and not given.vararg:
            *args, last = given.args
            head = changed(given, args=args, defaults=given.defaults[:-1], vararg=last)
            full = [each.value for each in calls if len(each.value.args) == len(given.args)]
            spread = {e: changed(e, args=[*e.args[:-1], ast.Starred(e.args[-1])]) for e in full}
            for changes in ({given: head}, {given: head, **spread}):
                yield edit(function, mapped(function.value, changes.get))


own_calls = Rewrite(
    name="recurse another way",
    sentence="A function can call itself on each item, or on all of them spread.",
    before="f=lambda g:g if g==1else[f(g[0])];print(f([[1]]))",
    after="f=lambda g:g if g==1else[*map(f,g)];print(f([[1]]))",
    propose=together(_respelled, _gathered),
    trust=Trust.GUESS,
    phase=Phase.POLISH,
)
