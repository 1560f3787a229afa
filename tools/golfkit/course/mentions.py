"""The names that a piece of Python mentions, found without running it."""

import ast
import re
from dataclasses import dataclass, field

from golfkit.errors import without_warnings

Chain = tuple[str, ...]  # such as os.path.join; it starts with "" after a bracket or a literal

_CHAIN = re.compile(r"(?:\.\s*)?[^\W\d]\w*(?:\s*\.\s*[^\W\d]\w*)*")
_OWN_STREAM = re.compile(r"open\([012]\b")


@dataclass
class Mentions:
    chains: set[Chain] = field(default_factory=set)
    imports: set[Chain] = field(default_factory=set)  # modules, and names taken from them
    bound: set[tuple[str, Chain]] = field(default_factory=set)  # what imports bind, "*" too
    bare_calls: set[str] = field(default_factory=set)  # with no argument, or with None
    literals: list[str | bytes] = field(default_factory=list)

    @property
    def names(self) -> set[str]:
        return {chain[0] for chain in self.chains}

    @property
    def attributes(self) -> set[str]:
        return {word for chain in self.chains | self.imports for word in chain[1:]}

    def read(self, code: str | bytes) -> bool:
        """Add what the code mentions. False if it is no whole program."""
        try:
            with without_warnings():
                nodes: list[ast.AST] = [ast.parse(code)]
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
        while nodes:
            nodes += self._note(nodes.pop())
        return True

    def read_fragment(self, text: str) -> None:
        """Add the words of a text that may become part of a program."""
        for chain in _CHAIN.findall(_OWN_STREAM.sub("", text)):
            self.chains.add(tuple(word.strip() for word in chain.split(".")))

    def _note(self, node: ast.AST) -> list[ast.AST]:
        """Note the node, and give the parts of it that are still to be read."""
        match node:
            case ast.Name() | ast.Attribute():
                return self._note_chain(node)
            case ast.Import(aliases):
                for alias in aliases:
                    self.imports.add(module := tuple(alias.name.split(".")))
                    self.bound.add(
                        (alias.asname, module) if alias.asname else (module[0], module[:1])
                    )
            case ast.ImportFrom(origin, aliases, level):
                module = tuple(("." * level + (origin or "")).split("."))
                for alias in aliases:
                    self.imports.add(taken := module + (alias.name,) * (alias.name != "*"))
                    self.bound.add((alias.asname or alias.name, taken))
            case ast.Call(ast.Name("open"), [ast.Constant(int()), *rest], keywords):
                self.chains.add(("input",))  # like that, it uses a stream and names no file
                return [*rest, *keywords]
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [] | [ast.Constant(None)]):
                self.bare_calls.add(name)
            case ast.Constant(str() | bytes() as literal):
                self.literals.append(literal)
        return [*ast.iter_child_nodes(node)]

    def _note_chain(self, node: ast.expr) -> list[ast.AST]:
        words: Chain = ()
        while isinstance(node, ast.Attribute):
            words, node = (node.attr, *words), node.value
        self.chains.add((node.id if isinstance(node, ast.Name) else "", *words))
        return [] if isinstance(node, ast.Name) else [node]
