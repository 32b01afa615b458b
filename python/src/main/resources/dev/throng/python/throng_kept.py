"""Notices when a handler changes what loading made, which a reload or a replay would lose."""

from __future__ import annotations

import collections
import types

TYPE_CHECKING = False  # Importing typing would slow the start of every interpreter.
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

MISSING = object()


class Kept:
    """Every mutable thing that a game's modules and handlers lead to, and a copy of each."""

    def __init__(self, modules: list[types.ModuleType], handlers: Iterable[object], paths: set[str]) -> None:
        self.modules = {module.__name__ for module in modules}
        self.paths = paths
        self.names: list[str] = []
        self.live: list[Any] = []
        self.copies: list[Any] = []
        self.owners: list[object] = []
        self.iterators: list[str] = []
        seen: dict[int, object] = {}
        queue: collections.deque[tuple[object, str]] = collections.deque((each, each.__name__) for each in modules)
        queue.extend((handler, "a handler") for handler in handlers)
        while queue:
            value, name = queue.popleft()
            if type(value) not in (int, float, str, bool) and id(value) not in seen:
                seen[id(value)] = value
                queue.extend(self.watch(value, name))

    def watch(self, value: Any, name: str) -> Iterator[tuple[object, str]]:
        """Starts to watch a value if it can change, and yields what it holds, with names."""
        if isinstance(value, (dict, types.MappingProxyType)):
            if isinstance(value, dict):
                self.add(name, value, value.copy())
            yield from ((held, f"{name}[{key!r}]") for key, held in value.items())
        elif isinstance(value, (list, set, bytearray, collections.deque, tuple, frozenset)):
            if not isinstance(value, (tuple, frozenset)):
                self.add(name, value, value.copy())
            yield from ((held, f"{name}[{i}]") for i, held in enumerate(value))
        elif isinstance(value, types.CellType):
            if value != types.CellType():
                self.add(name, value, types.CellType(value.cell_contents))
                yield value.cell_contents, name
        elif isinstance(value, types.FunctionType):
            yield from self.watch_function(value)
        elif isinstance(value, (types.MethodType, types.BuiltinMethodType)):
            yield value.__self__, name
        elif isinstance(value, (staticmethod, classmethod)):
            yield value.__func__, name
        elif hasattr(type(value), "__next__"):
            self.iterators.append(name)
        elif self.is_ours(value):
            yield from self.watch_attributes(value, name)

    def watch_function(self, function: types.FunctionType) -> Iterator[tuple[object, str]]:
        if function.__code__.co_filename in self.paths:
            name = function.__qualname__
            yield from self.watch_attributes(function, name)
            yield function.__defaults__, f"the defaults of {name}"
            yield from ((held, f"the default of {key}") for key, held in (function.__kwdefaults__ or {}).items())
            yield from zip(function.__closure__ or (), function.__code__.co_freevars, strict=True)

    def watch_attributes(self, owner: object, name: str) -> Iterator[tuple[object, str]]:
        attributes = vars(owner)
        self.add(name, attributes, dict(attributes), owner)
        # The rest belong to Python and its library, which keep caches there.
        yield from ((held, f"{name}.{key}") for key, held in attributes.items() if is_ordinary(key))

    def is_ours(self, value: object) -> bool:
        if isinstance(value, types.ModuleType):
            return value.__name__ in self.modules
        if isinstance(value, type):
            return value.__module__ in self.modules
        ours = type(value).__module__ in self.modules or isinstance(value, types.SimpleNamespace)
        return ours and hasattr(value, "__dict__")

    def add(self, name: str, live: object, copy: object, owner: object = None) -> None:
        self.names.append(name)
        self.live.append(live)
        self.copies.append(copy)
        self.owners.append(owner)

    def restore(self) -> str | None:
        """Undoes every change, and gives the name of something that had changed, or None."""
        if self.live == self.copies:
            return None
        changed = None
        for name, live, copy, owner in zip(self.names, self.live, self.copies, self.owners, strict=True):
            if live != copy:
                if owner is None:
                    refill(live, copy)
                    changed = changed or name
                elif key := reset_attributes(owner, live, copy):
                    changed = changed or f"{name}.{key}"
        return changed


def is_ordinary(attribute: str) -> bool:
    return not (attribute.startswith("_") and attribute.endswith("_") and len(attribute) > 2)


def refill(live: Any, copy: Any) -> None:
    if isinstance(live, types.CellType):
        live.cell_contents = copy.cell_contents
        return
    live.clear()
    if isinstance(live, (dict, set)):
        live.update(copy)
    else:
        live.extend(copy)


def reset_attributes(owner: object, live: dict[str, object], copy: dict[str, object]) -> str | None:
    changed = None
    for key in sorted({*live, *copy}):
        now, before = live.get(key, MISSING), copy.get(key, MISSING)
        if now is before:
            continue
        if not is_ordinary(key):
            copy[key] = now
            continue
        changed = changed or key
        if isinstance(owner, type):
            delattr(owner, key) if before is MISSING else setattr(owner, key, before)
        elif before is MISSING:
            del live[key]
        else:
            live[key] = before
    return changed
