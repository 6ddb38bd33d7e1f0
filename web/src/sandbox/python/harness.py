"""Runs one program after another in Pyodide, each as if on the contest's machine.

A program gets a clean folder and new standard streams, and the modules that it names are put back
afterwards. The installed tool's warm worker supplies `execute`.
"""

from __future__ import annotations

import array
import errno
import gc
import json
import linecache
import os
import shutil
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import CodeType, FrameType, TracebackType
from typing import NoReturn, Self, TextIO, TypedDict

from worker import PRELOADABLE, execute, names_in

FOLDER, INPUT = "/program", "/input"
# Three times what the longest game needs. Endless recursion takes time in proportion to it.
MOST_DEPTH = 30_000
MOST_FRAMES = 50
# The frames between Pyodide and the program's first.
OWN_DEPTH = 4


class Order(TypedDict):
    name: str
    source: str
    input: str | None
    arguments: list[str]
    files: list[tuple[str, str]]
    isExact: bool


@dataclass
class Ending:
    status: int = 0
    lacks: str | None = None
    hit_foreign_limit: bool = False


class Stopped(BaseException):
    """The program has passed a limit, which the meter knows."""


order: Order
ending = Ending()
folder_holds: dict[str, str] = {}
set_real_depth = sys.setrecursionlimit


def is_program(frame: FrameType | None) -> bool:
    return frame is not None and frame.f_globals.get("__name__") == "__main__"


def stop(_signal: int, frame: FrameType | None) -> None:
    """The signal keeps coming, in case the program catches this. It must not disturb clean-up."""
    if is_program(frame):
        raise Stopped


def report(_kind: object, error: BaseException, frames: TracebackType | None) -> None:
    if isinstance(error, MemoryError):
        # Even this report needs memory, so the program's must go first.
        for name in vars(sys.modules["__main__"]).keys() - {"__name__"}:
            delattr(sys.modules["__main__"], name)
        traceback.clear_frames(frames)
    links = []
    while frames:
        links.append(frames)
        frames = frames.tb_next
    if not isinstance(error, Stopped):
        note_cause(error)
        own = [it for it in links[-MOST_FRAMES:] if is_program(it.tb_frame)]
        if order["isExact"] or not own:
            # Of a part of the frames, the count of repeated lines would be false.
            limit = -3 if len(links) > MOST_FRAMES else None
            traceback.print_exception(type(error), error, own[0] if own else None, limit)
        else:
            # A whole traceback takes longer than the run, and only an exact run's is ever shown.
            place = f'File "{own[-1].tb_frame.f_code.co_filename}", line {own[-1].tb_lineno}'
            print(place, f"{type(error).__name__}: {error}", sep="\n", file=sys.stderr)
    # Freeing a long chain would recurse, and overflow the browser's stack. The list frees it in turn.
    for link in links:
        link.tb_next = None


def note_cause(error: BaseException) -> None:
    match error:
        case ImportError(name=str(name)) if is_left_out(name):
            ending.lacks = name
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP):
            ending.lacks = traceback.extract_tb(error.__traceback__)[-1].line
        case RecursionError():
            ending.hit_foreign_limit = sys.getrecursionlimit() >= MOST_DEPTH
        # A 32-bit interpreter says these of numbers that the contest's would take.
        case OverflowError() if "index-sized" in str(error):
            ending.hit_foreign_limit = True
        case OverflowError() if "convert to C " in str(error):
            ending.lacks = traceback.extract_tb(error.__traceback__)[-1].line


def is_left_out(module: str) -> bool:
    """Whether it is part of the contest's Python, and not of this one."""
    on_windows_only = ("msvcrt", "nt", "winreg", "winsound")
    is_standard = module in sys.stdlib_module_names and module not in on_windows_only
    return is_standard and module not in sys.modules


def run_thread(thread: threading.Thread) -> None:
    """There are no threads here. A solution starts one only to get a deeper stack."""
    try:
        with suppress(SystemExit):
            thread.run()
    except Exception as error:  # noqa: BLE001
        report(type(error), error, error.__traceback__)


class Array(array.array[int]):
    """Its `long` has 64 bits."""

    def __new__(cls, typecode: str, items: Iterable[int] = ()) -> Self:
        return super().__new__(cls, {"l": "q", "L": "Q"}.get(typecode, typecode), items)


def imitate_contest(end_run: Callable[[int], None]) -> None:
    """Nothing that a program does after `end_run` counts."""

    def leave(status: int) -> NoReturn:
        end_run(status % 256)
        raise Stopped

    for name in PRELOADABLE:
        import_module(name)
    stand_ins: list[tuple[object, str, object]] = [
        (sys, "maxsize", 2**63 - 1),
        (sys, "platform", "linux"),
        (sys, "excepthook", report),
        (sys, "setrecursionlimit", lambda it: set_real_depth(min(it + OWN_DEPTH, MOST_DEPTH))),
        (array, "array", Array),
        (os, "_exit", leave),
        (threading, "stack_size", lambda _size=0: 0),
        (threading.Thread, "start", run_thread),
        (threading.Thread, "join", lambda _thread, timeout=None: None),
    ]
    for holder, name, stand_in in stand_ins:
        setattr(holder, name, stand_in)
    os.remove("/dev/stdin")
    os.symlink(INPUT, "/dev/stdin")
    signal.signal(signal.SIGINT, stop)
    gc.freeze()


def fill_folder(files: dict[str, str]) -> None:
    """Makes them all that is in it. That costs more than a small case, so it is seldom repeated."""
    global folder_holds
    if files != folder_holds or len(files) > 1 or os.listdir(FOLDER) != list(files):
        os.chdir("/")
        shutil.rmtree(FOLDER, ignore_errors=True)
        for name, text in files.items():
            Path(FOLDER, name).parent.mkdir(parents=True, exist_ok=True)
            Path(FOLDER, name).write_bytes(text.encode())
        folder_holds = files
        linecache.clearcache()
    os.chdir(FOLDER)


@contextmanager
def modules_restored(names: tuple[str, ...]) -> Iterator[None]:
    modules = filter(None, map(sys.modules.get, {"builtins", "sys", *names}))
    saved = [(vars(module), dict(vars(module))) for module in modules]
    yield
    for namespace, before in saved:
        namespace.update(before)
        for name in namespace.keys() - before.keys():
            # A submodule that was imported for the first time stays.
            if not isinstance(namespace[name], type(sys)):
                del namespace[name]


@contextmanager
def new_streams(text: str) -> Iterator[None]:
    with open(INPUT, "wb", buffering=0) as file:
        file.write(text.encode())
    streams: list[TextIO] = []
    for number, path in enumerate((INPUT, "/dev/stdout", "/dev/stderr")):
        # A program may have closed the descriptor, in which case this takes its number.
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        streams.append(open(number, "w" if number else "r", encoding="utf-8", closefd=False))  # noqa: SIM115
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    yield
    for stream in streams:
        with suppress(OSError, ValueError):
            stream.close()


@lru_cache(maxsize=8)
def compiled(source: str, name: str) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True)


def run(request: str) -> str:
    global ending, order
    order = json.loads(request)
    name, source, ending = order["name"], order["source"], Ending()
    fill_folder({name: source, **dict(order["files"])})
    with ExitStack() as stack:
        stack.enter_context(new_streams(order["input"] or ""))
        try:
            code = compiled(source, name)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            traceback.print_exception(error, limit=0)
            ending.status = 1
        else:
            if order["input"] is not None:
                stack.enter_context(modules_restored(names_in(code)))
                sys.argv = [name, *order["arguments"]]
                sys.setrecursionlimit(1000)
                # Flushing fails if the program has closed a descriptor under its stream.
                with suppress(OSError):
                    ending.status = execute(code, f"{FOLDER}/{name}")
                set_real_depth(1000)
    return json.dumps(vars(ending))
