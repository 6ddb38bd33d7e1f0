"""Run-time support for an instrumented program. See ../../trace/log.rs for the format.

A solution may take any plain name for itself, even `len` or `int`, so none is used after start-up.
"""

import builtins as gw_builtins
import os as gw_os
from time import perf_counter_ns as gw_now

gw_seen = [0] * 8192
gw_forced: "list[int] | None" = None
gw_fuel = 1_000_000
gw_last_site = gw_last_time = 0


def gw_tick() -> bool:
    global gw_fuel
    gw_fuel -= 1
    if gw_fuel < 0:
        raise gw_builtins.SystemExit(3)
    return True


def gw_show(value: object) -> str:
    if gw_builtins.isinstance(value, gw_builtins.bool):
        return f"b{value:d}"
    if gw_builtins.isinstance(value, (gw_builtins.int, gw_builtins.float)):
        return f"i{value}"
    if gw_builtins.isinstance(value, gw_builtins.str):
        return "t" + value[:10].replace("\n", "\0").replace("\r", "")
    if gw_builtins.isinstance(value, (gw_builtins.tuple, gw_builtins.list)) and [
        gw_builtins.type(item) for item in value[:3]
    ] == [gw_builtins.int] * 2:
        return f"p{value[0]} {value[1]}"
    size = gw_builtins.getattr(value, "__len__", None)
    return f"n{size()}" if size and not gw_builtins.isinstance(value, gw_builtins.type) else "?"


def gw_read_order() -> "list[int]":
    """The site, the time and the value of the event that the attachment forces, if there is one."""
    global gw_fuel
    if not gw_os.path.exists("gridwalk-attachment"):
        return []
    with gw_builtins.open("gridwalk-attachment", encoding="utf-8") as file:
        gw_fuel, *order = gw_builtins.map(gw_builtins.int, file)
    return order


def gw_see(site: int, value: object) -> object:
    global gw_forced, gw_last_site, gw_last_time
    if gw_last_time and (gap := gw_now() - gw_last_time) > 20_000:
        gw_os.write(2, f"\n@gw-slow {gw_last_site} {gw_seen[gw_last_site]} {gap}\n".encode())
    if gw_forced is None:
        gw_forced = gw_read_order()
    gw_tick()
    gw_seen[site] += 1
    if gw_forced and gw_forced[0] >= 0:
        return gw_forced[2] if site == gw_forced[0] and gw_seen[site] == gw_forced[1] else value
    if gw_seen[site] <= 1500:
        gw_os.write(2, f"\n@gw {site} {gw_show(value)}\n".encode())
    if gw_forced:
        gw_last_site, gw_last_time = site, gw_now()
    return value


def gw_load() -> None:
    global gw_fuel
    with gw_builtins.open("gridwalk-attachment", encoding="utf-8") as file:
        gw_fuel, source = gw_builtins.int(file.readline()), file.read()
    try:
        gw_builtins.exec(source, {"__name__": "__main__", "gw_tick": gw_tick})  # noqa: S102
    except gw_builtins.Exception:  # noqa: BLE001
        # Nobody reads a variant's traceback, which takes longer than its run.
        raise gw_builtins.SystemExit(1) from None
