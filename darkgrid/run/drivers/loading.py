"""Checking a user's Python file, and making its class callable. It is for 2.7 and for 3."""

# ruff: noqa: PTH120, PTH123, UP031, UP035

import __future__

import ast
import os
import re
import sys
import types

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

CODING = b"(.*\n)?[ \t]*#.*coding[:=]"


class NoMethod(Exception):
    """There is nothing that the judge could call."""


def read(path):
    # type: (str) -> Any
    with open(path, "rb") as file:
        return file.read()  # As bytes, so that Python heeds a line that names their encoding.


def check(text, path, name):
    # type: (Any, str, str) -> None
    try:
        compile(text, path, "exec")
        if not re.match(CODING, text):  # Unlike `python FILE`, `compile` overlooks comments.
            text.decode("utf-8")
    except SyntaxError as error:
        sys.exit("%s:%s: %s: %s" % (name, error.lineno, type(error).__name__, error.msg))
    except (TypeError, ValueError) as error:  # It holds a NUL, or is not UTF-8.
        sys.exit("%s:1: %s" % (name, error))
    major, minor = sys.version_info[:2]
    sys.stdout.write("darkgrid: %d.%d %s\n" % (major, minor, sys.executable))


def method(text, name, owner, wanted, supplied, describe):
    # type: (str, str, str, str, dict[str, Any], Callable[[str], str]) -> Callable[..., object]
    """Run the file as a module, but not its own tests: their leftovers would reach every case.

    The module starts with the `supplied` names. Without an `owner`, the method is a function.
    """
    sys.path.append(os.path.dirname(name))
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(supplied, __file__=name)
    futures = sum(getattr(__future__, each).compiler_flag for each in __future__.all_feature_names)
    flags = compile(text, name, "exec").co_flags & futures
    tree = ast.parse(text, name)
    testers = {owner or wanted}
    problems = []  # Of imports and definitions, which the class is likely to miss.
    for statement in list(tree.body):
        defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
        if calls(statement) & testers:
            if not defines:
                continue
            testers.add(statement.name)  # type: ignore[attr-defined]
        tree.body = [statement]
        try:
            eval(compile(tree, name, "exec", flags), vars(module))
        except BaseException:  # Such as reading a case from stdin: the class may do without it.
            sys.stderr.write("at the top level: " + describe(name) + "\n")
            if defines or isinstance(statement, (ast.Import, ast.ImportFrom)):
                problems.append(describe(name))

    def call(*arguments):
        # type: (object) -> object
        if not owner:
            return getattr(module, wanted)(*arguments)
        if not hasattr(module, owner):
            raise NoMethod(problems[0] if problems else "it defines no class " + owner)
        if not hasattr(getattr(module, owner), wanted):
            raise NoMethod(owner + " has no method " + wanted)
        try:
            return getattr(getattr(module, owner)(), wanted)(*arguments)
        except NameError:
            if problems:
                raise NoMethod(problems[0])  # noqa: B904
            raise

    return call


def calls(statement):
    # type: (ast.AST) -> set[str]
    called = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return {each.id for each in called if isinstance(each, ast.Name)}
