"""Running a user's Python script as `python FILE` would. It is for 2.7 and for 3."""

# ruff: noqa: PTH100, PTH109, PTH113, PTH118, PTH120, SIM105, UP004, UP020, UP031, UP035

import ast
import atexit
import gc
import io
import os
import sys
import threading
import types

if __package__:
    from darkgrid.run.drivers import seeding
else:
    import seeding  # type: ignore[import-not-found, no-redef]

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

    from darkgrid.run.drivers.driver import Ending, Main  # noqa: F401

PYTHON_2 = sys.version_info[0] == 2
BUILTINS = sys.modules["__builtin__" if PYTHON_2 else "builtins"]
POOLS = {"concurrent", "multiprocessing"}  # These can shut down only once in a process.
FLUSH_FAILED = 120  # Python's exit status when it cannot flush stdout.
MOST_RECURSION = 2**31 - 1
set_real_limit, get_real_limit = sys.setrecursionlimit, sys.getrecursionlimit


class Script(object):
    """A script whose libraries are imported just once, before its first run.

    `describe` returns the description of the exception that is being handled.
    """

    def __init__(self, text, name, one_process, describe):
        # type: (bytes, str, bool, Callable[[], str]) -> None
        self._code, self._name, self._describe = compile(text, name, "exec"), name, describe
        self._has_finalizers = b"__del__" in text
        self._driver = sys.modules["__main__"]  # Python 2 empties a module that nothing refers to.
        self._recursion_limit = get_real_limit()
        folder = os.path.dirname(os.path.realpath(name))
        libraries = import_libraries(ast.parse(text, name), folder)
        sys.path.insert(0, folder)
        self.one_process = one_process and not POOLS & {each.split(".")[0] for each in libraries}
        self._snapshot = Snapshot(libraries) if self.one_process else None
        self._modules, self._folders = set(sys.modules), (folder + os.sep, os.getcwd() + os.sep)
        self._last_count = len(sys.modules)
        getattr(gc, "freeze", gc.collect)()

    def run(self):
        # type: () -> Ending
        """Run the script, and then do what Python does as it exits, in the same order."""
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(module).update(__file__=self._name, __builtins__=BUILTINS)
        # Unlike `eval`, a function adds no level of recursion that is missing from the frames.
        main = types.FunctionType(self._code, vars(module))
        hide_our_frames(self._recursion_limit)
        ending = attempt(main, self._describe)
        set_real_limit(max(get_real_limit(), self._recursion_limit))

        if PYTHON_2 and getattr(sys.stdout, "softspace", False):  # After `print x,`.
            sys.stdout.write("\n")
        self._wait_for_threads()
        atexit._run_exitfuncs()
        if not flush(sys.stdout) and ending[0] == "exit" and not PYTHON_2:
            ending = "exit", FLUSH_FAILED, ""
        flush(sys.stderr)
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__

        # Python leaves the globals to the collector, so that a `__del__` can still use them.
        # Clearing them is faster, and also closes the files that the script left open.
        if self._has_finalizers and not PYTHON_2:
            gc.collect()  # This puts each file before its buffer, so that it is closed first.
        else:
            vars(module).clear()
        sys.modules["__main__"] = self._driver
        del main, module
        self._forget_users_modules()
        gc.collect()
        if self._snapshot:
            self._snapshot.restore()
        return ending

    def _wait_for_threads(self):
        # type: () -> None
        if threading.active_count() == 1:
            return
        if not self.one_process:
            vars(threading)["_shutdown"]()  # It also tells the workers of each pool to finish.
            return
        while True:
            others = set(threading.enumerate()) - {threading.current_thread()}
            busy = [thread for thread in others if not thread.daemon]
            if not busy:
                return
            busy[0].join()

    def _forget_users_modules(self):
        # type: () -> None
        if len(sys.modules) == self._last_count:
            return
        for name in set(sys.modules) - self._modules:
            path = getattr(sys.modules[name], "__file__", None)
            if path and os.path.abspath(path).startswith(self._folders) and not is_library(path):
                del sys.modules[name]
        self._last_count = len(sys.modules)


class Snapshot(object):
    """The state that a script may change in its process, and that the next run must not meet."""

    def __init__(self, libraries):
        # type: (set[str]) -> None
        modules = {sys, BUILTINS} | {sys.modules[name] for name in libraries}
        self._globals = [(vars(module), dict(vars(module))) for module in modules]
        self._argv, self._path = list(sys.argv), list(sys.path)
        self._folder, self._stderr = os.open(".", os.O_RDONLY), os.dup(2)

    def restore(self):
        # type: () -> None
        for current, saved in self._globals:
            current.update(saved)
            if len(current) > len(saved):
                for name in set(current) - set(saved):
                    if not isinstance(current[name], types.ModuleType):  # It stays imported.
                        del current[name]
        sys.argv[:], sys.path[:] = self._argv, self._path
        os.fchdir(self._folder)
        os.dup2(self._stderr, 2)
        gc.enable()
        if "decimal" in sys.modules:
            decimal = sys.modules["decimal"]
            decimal.setcontext(decimal.Context())


def import_libraries(tree, folder):
    # type: (ast.Module, str) -> set[str]
    """Import the libraries that a script names, and return the names of those that exist.

    An import inside a block may never be reached, so it counts only if it is a standard one.
    Raises ImportError if a file in `folder` would take a library's place in a plain run.
    """
    standard = getattr(sys, "stdlib_module_names", ())
    top_level, before, found = set(tree.body), set(sys.modules), set()
    for node in ast.walk(tree):
        for name in imported_by(node):
            if node in top_level or name.split(".")[0] in standard:
                try:
                    __import__(name)
                    found.add(name)
                except BaseException:  # It is one of the user's own, or the run will say why not.
                    pass
    for name in found | (set(sys.modules) - before):
        path = os.path.join(folder, name.split(".")[0])
        if os.path.isfile(path + ".py") or os.path.isfile(os.path.join(path, "__init__.py")):
            raise ImportError("%s hides a library" % path)
    return found


def imported_by(node):
    # type: (ast.AST) -> list[str]
    if isinstance(node, ast.Import):
        return [each.name for each in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [node.module]
    return []


def is_library(path):
    # type: (str) -> bool
    return "-packages" in path or path.startswith(os.path.dirname(os.__file__) + os.sep)


def hide_our_frames(limit):
    # type: (int) -> None
    """Let the script recurse `limit` deep, or as deep as it asks, on top of the driver's frames."""
    ours, frame = 0, sys._getframe()  # type: int, Any
    while frame:  # This function's frame stands for that of `attempt`.
        ours, frame = ours + 1, frame.f_back

    def setrecursionlimit(depth):
        # type: (int) -> None
        if 0 < depth <= MOST_RECURSION - ours:
            depth += ours
        set_real_limit(depth)

    def getrecursionlimit():
        # type: () -> int
        return get_real_limit() - ours

    vars(sys).update(setrecursionlimit=setrecursionlimit, getrecursionlimit=getrecursionlimit)
    setrecursionlimit(limit)


def attempt(main, describe):
    # type: (Callable[[], object], Callable[[], str]) -> Ending
    """Call `main` as if it were a whole program, and return how it ended."""
    try:
        main()
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return "exit", (stop.code or 0) & 255, ""
        sys.stderr.write("%s\n" % (stop.code,))
        return "exit", 1, ""
    except BaseException:
        return "raised", 1, describe()
    return "exit", 0, ""


def flush(file):
    # type: (Any) -> bool
    """Flush it unless it is closed, and return False if that fails."""
    try:
        if file is not None and not getattr(file, "closed", False):
            file.flush()
    except Exception:
        return False
    return True


def piped(run, given, answer):
    # type: (Callable[[], Ending], int, int) -> Main
    """Give each run its arguments, its seeding, and new standard streams."""
    codec = sys.stdin.encoding, getattr(sys.stdin, "errors", None)

    def main(args, words):
        # type: (list[str], str) -> Ending
        sys.argv[1:] = args
        choices = seeding.begin(words, given) if words else None
        os.dup2(given, 0)
        os.dup2(answer, 1)
        sys.stdin, sys.stdout = stdin, stdout = stream(0, "r", *codec), stream(1, "w", *codec)
        vars(sys).update(__stdin__=stdin, __stdout__=stdout)
        how, code, text = run()
        if not flush(stdout):
            try:
                stdout.close()  # Or what it still holds would go to the next run's answer.
            except Exception:
                pass
        if how == "exit":
            text = " ".join(map(str, choices or ()))
        return how, code, text

    return main


def stream(descriptor, mode, encoding="utf-8", errors="surrogateescape"):
    # type: (int, str, str, str | None) -> Any
    """Open a standard stream as Python does, which translates no line endings."""
    if PYTHON_2:
        return os.fdopen(os.dup(descriptor), mode)
    return io.open(descriptor, mode, encoding=encoding, errors=errors, newline="\n", closefd=False)
