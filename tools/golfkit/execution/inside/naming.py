"""Finding the function that an entry offers, where it may have any name or none."""

import ast


def answer_in(tree: ast.Module, usual_name: str) -> ast.stmt | None:
    """An unnamed lambda; or the function that is no other's helper; or a last bare expression."""
    bare = [each for each in tree.body if isinstance(each, ast.Expr)]
    if unnamed := [each for each in bare if isinstance(each.value, ast.Lambda)]:
        return unnamed[-1]
    named = {name: each for each in tree.body if (name := name_of(each))}
    functions = {
        name: each
        for name, each in named.items()
        if isinstance(each, ast.FunctionDef) or isinstance(getattr(each, "value", 0), ast.Lambda)
    }
    helpers = {
        node.id
        for name, each in functions.items()
        for node in ast.walk(each)
        if isinstance(node, ast.Name) and node.id != name
    }
    if mains := [name for name in functions if name not in helpers] or [*functions]:
        return functions[usual_name if usual_name in mains else mains[-1]]
    return [None, *named.values(), *(b for b in bare if not isinstance(b.value, ast.Constant))][-1]


def name_of(statement: ast.stmt | None) -> str:
    match statement:
        case ast.FunctionDef(name) | ast.Assign([ast.Name(name), *_]):
            return name
    return ""


def returns_a_value(tree: ast.Module, name: str) -> bool:
    """Whether that is a `def` with a `return` of something that cannot be left from printing."""
    printers = {"print", "exec", "eval", *map(name_of, tree.body)}
    nodes: list[ast.AST] = [each for each in tree.body if name_of(each) == name]
    del nodes[:-1]
    for node in nodes:
        if isinstance(node, ast.Return) and getattr(node.value, "value", node.value) is not None:
            names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
            if not names & printers:
                return True
        elif isinstance(node, ast.FunctionDef) and node is not nodes[0]:
            printers.add(node.name)
        else:
            nodes += ast.iter_child_nodes(node)
    return False


def with_a_name(source: str | bytes, path: str, usual_name: str) -> tuple[ast.Module, str]:
    """The tree, with its function given a name if it has none, and that name."""
    tree = ast.parse(source, path)
    statement = answer_in(tree, usual_name)
    if not isinstance(statement, ast.Expr):
        return tree, name_of(statement) or usual_name
    named = ast.Assign([ast.Name("<answer>", ast.Store())], statement.value)
    tree.body[tree.body.index(statement)] = ast.copy_location(named, statement)
    return ast.fix_missing_locations(tree), "<answer>"
