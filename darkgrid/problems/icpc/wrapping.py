"""A user's validator, checker or interactor, behind scripts that give it a package's interface."""

import os
import shlex
from pathlib import Path

from darkgrid.problems.icpc.bundling import Bundle, bundled
from darkgrid.problems.programs.checkers import PATH
from darkgrid.problems.programs.inputs import read_bytes
from darkgrid.problems.programs.writing import legal_name, unused
from darkgrid.run import Program

# A package's validators accept with 42 and reject with 43. A failed assert in C exits with 134.
VALIDATING = """cd "$here"
{}
case $? in 0|42) exit 42;; esac
exit 43
"""
CHECKING = """cat > "$3/output"
{} "$1" "$3/output" "$2" > "$3/judgemessage.txt" 2>&1
case $? in 0) exit 42;; 1|2|4|8|134) exit 43;; esac
exit 1
"""
INTERACTING = """{} "$1" "$3/output" 2> "$3/judgemessage.txt"
case $? in 0) exit 42;; 1|2|4|8) exit 43;; esac
exit 1
"""
_HERE = 'here=$(cd "$(dirname "$0")" && pwd)\n'


def wrapped(program: Program, script: str) -> Bundle:
    """Return its files, with `build` and a `run` that is `script` around its command."""
    bundle, words = bundled(program), []
    if bundle.main.endswith(".java"):
        build, run = f"javac -encoding UTF-8 {bundle.main}", f'java -cp "$here" {bundle.main[:-5]}'
    elif bundle.language:
        commands = bundle.language.elsewhere
        build, run = (each.format(source=bundle.main, here='"$here"') for each in commands)
        build = " ".join([build, *map(shlex.quote, bundle.flags)])
    elif bundle.main:
        build, run = f"chmod +x {bundle.main}", f'"$here"/{bundle.main}'
    else:
        build, run = "", shlex.quote(program.name)
    for word in program.spec.args:
        if os.path.isfile(word):  # noqa: PTH113 (Path.is_file raises on a long name.)
            name = unused(legal_name(Path(word).name), {*bundle.files, "build", "run"})
            bundle.files[name] = read_bytes(Path(word))
            words.append(f'"$here"/{name}')
        elif word != PATH:
            words.append(shlex.quote(word))
    bundle.files["build"] = f"#!/bin/sh\n{build}\n".encode()
    bundle.files["run"] = f"#!/bin/sh\n{_HERE}{script.format(' '.join([run, *words]))}".encode()
    return bundle
