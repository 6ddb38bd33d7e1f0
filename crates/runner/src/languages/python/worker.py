"""A warm worker for Python. The protocol is described in ../warden/warm.rs.

A case runs here, and the worker reports itself spoiled if it changed the interpreter. A program
that is likely to do so runs in a child instead, where the system can fork. That takes several times
as long, so `--in-place` rules it out.
"""

from __future__ import annotations

import atexit
import builtins
import dis
import gc
import os
import sys
import time
from types import CodeType, ModuleType

# Importing these takes longer than a small case does, and has no effect that a program could see.
PRELOADABLE = (
    "array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
    "itertools", "math", "operator", "pprint", "queue", "re", "string", "threading", "typing",
)  # fmt: skip
# Modules through which a program can change the interpreter, or outlive its case.
MEDDLING = frozenset(("_thread", "atexit", "builtins", "gc", "os", "signal", "threading"))
SPOILED = "spoiled"
# The interpreter's exit status if it cannot flush standard output.
CANNOT_FLUSH = 120
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def execute(code: CodeType, path: str) -> int:
    """Runs the program as the interpreter would, and returns its exit status."""
    main = ModuleType("__main__")
    vars(main).update(__file__=path, __builtins__=builtins)
    sys.modules["__main__"] = main
    status = 0
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            status = leaving.code % 256
        elif leaving.code is not None:
            print(leaving.code, file=sys.stderr)
            status = 1
    except BaseException as error:  # noqa: BLE001
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    if threading := sys.modules.get("threading"):
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    atexit._run_exitfuncs()
    is_flushed = flush_output()
    # The program's own files are flushed when the last reference to them goes.
    vars(main).clear()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            if stream:
                stream.flush()
        except (AttributeError, ValueError):
            pass  # The program has closed or replaced it, or detached its buffer.
    return status if is_flushed else CANNOT_FLUSH


def flush_output() -> bool:
    """Flushes standard output as the interpreter does at its end, and says whether that worked."""
    try:
        if sys.stdout and not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
    except Exception:  # noqa: BLE001
        return False
    return True


def run_forked(code: CodeType, path: str, cpu_seconds: int) -> str:
    import resource

    child = os.fork()
    if child == 0:
        status = 1
        try:
            # The system ends an endless child even if everyone who watches it is killed.
            resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
            status = execute(code, path)
        finally:
            os._exit(status)
    _, ended, usage = os.wait4(child, 0)
    status = -os.WTERMSIG(ended) if os.WIFSIGNALED(ended) else os.WEXITSTATUS(ended)
    nanoseconds = int((usage.ru_utime + usage.ru_stime) * 1e9)
    return f"{status} {nanoseconds} {usage.ru_maxrss * RSS_UNIT}"


def own_peak() -> int:
    """The most bytes that this process has ever held, or 0 where that is not known."""
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * RSS_UNIT


def interpreter_state(names: tuple[str, ...]) -> list[object]:
    """What a program could change and a later case could see: the modules that it names."""
    modules = [builtins, *(sys.modules.get(name) for name in names)]
    state = [dict(vars(module)) if module else None for module in modules]
    settings = [sys.gettrace(), sys.getprofile(), getattr(sys, "get_int_max_str_digits", int)()]
    return [*state, *settings, list(sys.path), dict(os.environ), os.getcwd(), gc.isenabled()]


def run_here(code: CodeType, path: str, names: tuple[str, ...]) -> str:
    before, depth = interpreter_state(names), sys.getrecursionlimit()
    streams = sys.stdin, sys.stdout, sys.stderr
    descriptors = [os.dup(number) for number in range(3)]
    sys.stdin = os.fdopen(0, encoding="utf-8", closefd=False)
    sys.stdout = os.fdopen(1, "w", encoding="utf-8", closefd=False)
    # As the interpreter does, this keeps a stream open when the program puts another in its place.
    own = sys.stdin, sys.stdout
    started, earlier_peak = time.process_time(), own_peak()
    status = execute(code, path)
    elapsed, peak = time.process_time() - started, own_peak()
    sys.stdin, sys.stdout, sys.stderr = streams
    del own
    sys.setrecursionlimit(depth)
    # A program that opens descriptor 0 itself also closes it.
    for number, saved in enumerate(descriptors):
        os.dup2(saved, number)
        os.close(saved)
    threading = sys.modules.get("threading")
    if interpreter_state(names) != before or (threading and threading.active_count() > 1):
        return SPOILED
    return f"{status} {int(elapsed * 1e9)} {peak if peak > earlier_peak else 0}"


def names_in(code: CodeType) -> tuple[str, ...]:
    """Every global name and attribute in the program, which includes all that it imports."""
    inner = (it for it in code.co_consts if isinstance(it, CodeType))
    return sum(map(names_in, inner), code.co_names)


def imports_in(code: CodeType) -> list[str]:
    own = [it.argval for it in dis.get_instructions(code) if it.opname == "IMPORT_NAME"]
    inner = (it for it in code.co_consts if isinstance(it, CodeType))
    return own + [name for it in inner for name in imports_in(it)]


def serve() -> None:
    path = os.path.abspath(sys.argv[1])
    orders = os.open(os.environ["GRIDWALK_ORDERS"], os.O_RDONLY)
    replies = os.open(os.environ["GRIDWALK_REPLIES"], os.O_WRONLY)
    may_fork = hasattr(os, "fork") and "--in-place" not in sys.argv
    with open(path, "rb") as source:
        # Our own `from __future__` would otherwise hold for the program too.
        code = compile(source.read(), path, "exec", dont_inherit=True)
    sys.argv, sys.path[0] = [path], os.path.dirname(path)
    names, imports = names_in(code), imports_in(code)
    # Any other could load a submodule that the program uses and never imports.
    for name in PRELOADABLE:
        if name in imports:
            __import__(name)
    # A first import changes the interpreter too.
    forks = may_fork and any(it in MEDDLING or it not in sys.modules for it in imports)

    os.write(replies, b"ready\n")
    # Keeps the collector from touching, and so copying, the pages that a child shares with us.
    getattr(gc, "freeze", int)()
    for request in iter(lambda: os.read(orders, 64), b""):
        if forks:
            reply = run_forked(code, path, int(request))
        else:
            reply = run_here(code, path, names)
        os.write(replies, f"{reply}\n".encode())


# The site imports this module for `execute`.
if __name__ == "__main__":
    # Held here because the program takes this module's name, and its globals must outlive that.
    WORKER = sys.modules["__main__"]
    serve()
