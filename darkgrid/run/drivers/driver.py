"""The Python driver. It runs on the user's interpreter, so it is written for 2.7 and for 3.

driver.py check FILE NAME                    prints the interpreter, or a syntax error
driver.py class FILE NAME STACK METHOD...    calls a method; NAME is the user's own file
driver.py fork|once FILE NAME STACK          runs a script: in a fork, or in this one process
driver.py start NAME=VALUE... -- COMMAND...  starts any command, for a plain run
"""

# ruff: noqa: SIM105, UP031, UP035

import binascii
import mmap
import os
import resource
import signal
import sys
from os import getpid  # A generator is given another.

MYPY = False
if MYPY:
    from typing import Any, Callable  # noqa: F401

    Ending = tuple[str, int, str]  # The HOW, CODE and TEXT of a reply.
    Main = Callable[[list[str], str], Ending]  # One run. It takes the arguments and the seeding.

MAXRSS_PER_KILOBYTE = 1024 if sys.platform == "darwin" else 1
FRAME_BYTES = 512  # Of stack, for each level of recursion that --stack allows.


def pipes():
    # type: () -> list[int]
    """The requests, the replies, the input and the answer."""
    return [int(word) for word in os.environ["DARKGRID_PIPES"].split()]


def serve(main, name="", stack=0, one_process=False, baseline=0):
    # type: (Main, str, int, bool, int) -> None
    """The first `baseline` kilobytes of memory are not the program's."""
    requests, replies = pipes()[:2]
    shared = mmap.mmap(-1, 4096)  # A child may close any descriptor.

    def reply(said, usage, earlier=0.0):
        # type: (str, Any, float) -> None
        how, code, text = said.split(" ")
        kilobytes = max(usage.ru_maxrss // MAXRSS_PER_KILOBYTE - baseline, 0)
        seconds = usage.ru_utime + usage.ru_stime - earlier
        line = ("%s %s %f %d 0 %s\n" % (how, code, seconds, kilobytes, text)).encode()
        while line:
            line = line[os.write(replies, line) :]

    reply(spelled("ready", 0), resource.getrusage(resource.RUSAGE_SELF))
    for line in iter(os.fdopen(requests).readline, ""):
        if one_process:
            before = resource.getrusage(resource.RUSAGE_SELF)
            said = work(main, line, name, stack)
            reply(said, resource.getrusage(resource.RUSAGE_SELF), before.ru_utime + before.ru_stime)
            continue
        shared[:1] = b"\n"
        child = os.fork()
        if child == 0:
            try:
                os.setpgid(0, 0)
                os.close(requests)
                os.close(replies)
                worker = getpid()
                said = work(main, line, name, stack)
                if getpid() == worker:  # Not a process that the program forked.
                    shared[: len(said) + 1] = said.encode() + b"\n"
            finally:
                os._exit(0)
        _, status, usage = os.wait4(child, 0)
        try:
            os.killpg(child, signal.SIGKILL)  # Whatever it left running.
        except OSError:
            pass
        if os.WIFSIGNALED(status):
            reply(spelled("signal", os.WTERMSIG(status)), usage)
        else:
            said = shared[: shared.find(b"\n", 0)].decode()
            reply(said or spelled("exit", os.WEXITSTATUS(status)), usage)


def work(main, request, name, stack):
    # type: (Main, str, str, int) -> str
    words = request.rstrip("\n").split(" ")
    texts = [getattr(os, "fsdecode", str)(binascii.unhexlify(word)) for word in words[2:]]
    signal.setitimer(signal.ITIMER_PROF, float(words[0]))
    signal.alarm(int(words[1]))  # In case darkgrid itself is killed.
    said = []

    def call():
        # type: () -> None
        try:
            said.append(spelled(*main(texts[1:], texts[0])))
        except BaseException:
            said.append(spelled("raised", 1, describe(name)))
        flush()

    if stack:
        import threading

        allow_recursion(stack)
        threading.stack_size(stack * 2**20)
        thread = threading.Thread(target=call)
        thread.start()
        thread.join()
    else:
        call()
    signal.setitimer(signal.ITIMER_PROF, 0)
    signal.alarm(0)
    return said[0]


def allow_recursion(stack):
    # type: (int) -> None
    """Raise the recursion limit to what a stack of so many megabytes can hold."""
    most = min(stack * 2**20 // FRAME_BYTES, 2**30)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), most))


def spelled(how, code, text=""):
    # type: (str, int, Any) -> str
    data = text if isinstance(text, bytes) else text.encode("utf-8", "replace")
    return "%s %d %s" % (how, code, binascii.hexlify(data).decode())


def describe(name):
    # type: (str) -> str
    """The exception being handled, and the last line of the file `name` that it went through."""
    kind, error, trace = sys.exc_info()
    place = ""
    while trace:
        if trace.tb_frame.f_code.co_filename == name:
            place = " (line %d)" % trace.tb_lineno
        trace = trace.tb_next
    try:
        text = " ".join(str(error)[:300].split())
    except Exception:
        text = ""
    return getattr(kind, "__name__", "") + (": " + text if text else "") + place


def flush():
    # type: () -> None
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except Exception:
            pass


def answering(function):
    # type: (Callable[[bytes], bytes]) -> Main
    """A function from the input to the answer. A newline after the answer shows that it is one."""
    given, answer = pipes()[2:]

    def main(args, seeding):
        # type: (list[str], str) -> Ending
        worker = getpid()
        data = function(os.read(given, os.fstat(given).st_size))
        if getpid() == worker:
            os.write(answer, data + b"\n")
        return "exit", 0, ""

    return main


def starting(variables, command):
    # type: (list[str], list[str]) -> Main
    given, answer = pipes()[2:]

    def main(args, seeding):
        # type: (list[str], str) -> Ending
        for number in signal.SIGPIPE, signal.SIGXFSZ:  # Python ignores them.
            signal.signal(number, signal.SIG_DFL)
        os.close(given)  # The program has both as stdin and stdout.
        os.close(answer)
        del os.environ["DARKGRID_PIPES"]
        os.environ.update(variable.split("=", 1) for variable in variables)  # type: ignore[misc]
        if seeding:
            os.environ["DARKGRID_SEEDING"] = seeding
        os.execv(command[0], command + args)

    return main


def start(mode, *words):
    # type: (str, str) -> None
    if mode == "start":
        dashes = words.index("--")
        return serve(starting(list(words[:dashes]), list(words[dashes + 1 :])))
    import loading  # type: ignore[import-not-found]

    text, name = loading.read(words[0]), words[1]
    if mode == "check":
        return loading.check(text, words[0], name)  # type: ignore[no-any-return]
    import scripts  # type: ignore[import-not-found]

    if mode == "class":
        import calling  # type: ignore[import-not-found]
    for ours in {"calling", "loading", "scripts", "seeding"}.intersection(sys.modules):
        sys.modules["darkgrid_" + ours] = sys.modules.pop(ours)  # A user's may have that name.
    sys.argv, sys.path, stack = [name], sys.path[1:], int(words[2])
    if mode == "class":
        owner, wanted, site, call = words[3:]
        supplied = calling.leetcode_names() if site == "LeetCode" else {}
        function = loading.method(text, name, owner, wanted, supplied, describe)
        main = answering(calling.with_arguments(function, calling.Call(*calling.json.loads(call))))
        flush()
        serve(main, name, stack)
    else:
        allow_recursion(stack)  # A script runs in the main thread, whose stack `ulimit` has set.
        script = scripts.Script(text, name, mode == "once", lambda: describe(name))
        flush()
        serve(scripts.piped(script.run, *pipes()[2:]), name, one_process=script.one_process)
    os._exit(0)


if __name__ == "__main__":
    start(*sys.argv[1:])
