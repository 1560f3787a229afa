"""One letter for each attribute and method that the program itself defines."""

import ast
import re
from collections.abc import Iterator

from golfkit.shorten.edits import Edit, Program, Rewrite, Trust
from golfkit.syntax.names import bindings, own_nodes
from golfkit.syntax.scopes import short_names
from golfkit.syntax.tokens import tokens


def propose(program: Program) -> Iterator[Edit]:
    attributes = [site.value for site in program.find(ast.Attribute)]
    own = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    for site in program.find(ast.ClassDef):
        members = [node for node in own_nodes(site.value.body) if isinstance(node, ast.stmt)]
        own.update(getattr(node, "name", None) or [*bindings(node), ""][0] for node in members)
    for name in sorted(own - {program.function}):
        if len(name) > 1 and not name.startswith("__"):
            letter = next(short_names(set(re.findall(r"[^\W\d]\w*", program.text))))
            text = "".join([letter if each == name else each for each in tokens(program.text)])
            yield Edit(None, text, len(program.text) - len(text), ("attribute", name))


rewrite = Rewrite("shorten an attribute's name", Trust.IDIOM, propose)
