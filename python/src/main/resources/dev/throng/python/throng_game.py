"""How scripts are imported, say what they handle, and are called."""

from __future__ import annotations

import builtins
import importlib
import importlib.machinery
import sys

from throng_api import ScriptError, record_fields, throng
from throng_kept import Kept

TYPE_CHECKING = False  # Importing typing would slow the start of every interpreter.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType
    from typing import Any, TextIO

    from throng import Zone

    Handler = Callable[[Zone, Any], object]
    Registration = tuple[str, str, str, str | None]  # A kind, a file and line, and two arguments.

SUSPENDS = 0x20 | 0x80 | 0x200  # The flags of generators and coroutines.

host_log: Any = None  # The server sets these two.
host_fail: Any = None
plain_print = print
scripts: dict[str, tuple[str, str]] = {}  # From a module's name to its path and text.
packages: set[str] = set()
paths: set[str] = set()
handlers: list[Handler] = []
registrations: list[Registration] = []
kept: Kept | None = None
zone: Zone | None = None


def add(name: str, path: str, text: str) -> None:
    parts = [part.replace(".", "_") for part in name.split("/")]
    if parts[-1] == "__init__" and len(parts) > 1:
        parts.pop()
        packages.add(".".join(parts))
    packages.update(".".join(parts[:end]) for end in range(1, len(parts)))
    module = ".".join(parts)
    if parts[0] in sys.stdlib_module_names or parts[0] in sys.modules:
        host_fail(f"{path}: Python has a module called {parts[0]} already; choose another name")
    elif module in scripts:
        host_fail(f"{path}: {scripts[module][0]} is the module {module} too; keep only one")
    else:
        scripts[module] = path, text
        paths.add(path)


class Importer:
    """Imports the game's scripts from memory, and gives `random` the zone's dice."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> importlib.machinery.ModuleSpec | None:
        if name in scripts or name in packages:
            loader: Any = self  # A real Loader would mean importing importlib.abc, which is slow.
            return importlib.machinery.ModuleSpec(name, loader, is_package=name in packages)
        if name == "random":
            spec: Any = importlib.machinery.PathFinder.find_spec(name)
            spec.loader_state, spec.loader = spec.loader, self
            return spec
        return None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        if module.__name__ == "random":
            module.__spec__.loader_state.exec_module(module)
            use_the_zones_dice(module)
        elif module.__name__ in scripts:
            path, text = scripts[module.__name__]
            exec(compile(text, path, "exec", dont_inherit=True), vars(module))


def use_the_zones_dice(random: Any) -> None:
    def dice() -> Zone:
        if zone is None:
            raise ScriptError("there are no dice while scripts load; roll them in a handler")
        return zone

    class Dice(random.Random):
        def random(self) -> float:
            return dice().random()

        def getrandbits(self, count: int) -> int:
            bits = 0
            for _ in range(0, count, 32):
                bits = bits << 32 | dice().random_integer(0, 0xFFFF_FFFF)
            return bits >> (-count % 32)

        def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
            return self.normalvariate(mu, sigma)  # The usual one keeps a number for the next call.

    ours = Dice()
    for name in random.__all__:
        if getattr(getattr(random, name), "__self__", None) is random._inst:
            setattr(random, name, getattr(ours, name))


def here() -> str:
    """The file and line of the innermost script that is running."""
    frame = sys._getframe()
    while frame and frame.f_code.co_filename not in paths:
        frame = frame.f_back
    return f"{frame.f_code.co_filename}:{frame.f_lineno}" if frame else "scripts"


def explain(error: BaseException, place: str) -> str:
    if isinstance(error, SyntaxError) and error.filename in paths:
        return f"{error.filename}:{error.lineno}: {type(error).__name__}: {error.msg}"
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename in paths:
            place = f"{trace.tb_frame.f_code.co_filename}:{trace.tb_lineno}"
        trace = trace.tb_next
    if isinstance(error, ScriptError):
        return f"{place}: {error}"
    return f"{place}: {type(error).__name__}: {error}".removesuffix(": ")


def log(
    *words: object, sep: str | None = None, end: str | None = None, file: TextIO | None = None, flush: bool = False
) -> None:
    sep = " " if sep is None else sep
    if file not in (None, sys.stdout, sys.stderr):
        plain_print(*words, sep=sep, end=end, file=file, flush=flush)
    elif zone is None:
        host_log(f"{here()}: {sep.join(map(str, words))}")
    else:
        zone.log(sep.join(map(str, words)))


def decorator(kind: str, first: str = "", second: str | None = None) -> Callable[[Handler], Handler]:
    name, origin = kind.lower(), here()
    if kept is not None:
        raise ScriptError(f"'{name}' works only while scripts load, not in a handler")
    if not isinstance(first, str) or not isinstance(second, (str, type(None))):
        raise TypeError(f'{name} takes names, as in @{name}("...")')

    def register(handler: Handler) -> Handler:
        # Calling one of these would run none of its body.
        if not callable(handler) or getattr(getattr(handler, "__code__", None), "co_flags", 0) & SUSPENDS:
            raise TypeError("a handler must be a plain function, with no yield and no async")
        handlers.append(handler)
        registrations.append((kind, origin, first, second))
        return handler

    return register


def on(event: str, subject: str | None = None) -> Callable[[Handler], Handler]:
    return decorator("ON", event, subject)


def state(npc: str, state: str) -> Callable[[Handler], Handler]:
    return decorator("STATE", npc, state or "")


def damage_formula(formula: Handler) -> Handler:
    return decorator("DAMAGE_FORMULA")(formula)


def load() -> list[Registration] | None:
    global kept
    throng.on, throng.state, throng.damage_formula = on, state, damage_formula
    throng.__all__ = [name for name in (*vars(throng), *record_fields) if not name.startswith("_")]
    builtins.print = log
    sys.meta_path.insert(0, Importer())
    modules: list[ModuleType] = []
    for name, (path, _) in scripts.items():
        try:
            modules.append(importlib.import_module(name))
        except BaseException as error:
            return host_fail(explain(error, path))
    kept = Kept(modules, handlers, paths)
    for name in kept.iterators[:1]:
        path = scripts.get(name.partition(".")[0], ("scripts",))[0]
        host_fail(f"{path}: {name} is an iterator, which would outlive a call; keep a tuple")
    return registrations


def enter(number: int, where: Zone, subject: object) -> object:
    global zone
    zone = where
    origin, result = registrations[number][1], None
    try:
        result = handlers[number](where, subject)
    except BaseException as error:
        host_fail(explain(error, origin), isinstance(error, (RecursionError, MemoryError)))
    zone = None
    if kept and (changed := kept.restore()):
        host_fail(f"{origin}: this changed {changed}, which outlives the call; use set_variable to keep a value")
    return result
