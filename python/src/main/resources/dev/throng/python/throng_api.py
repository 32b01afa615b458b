"""The module `throng`, whose classes the server describes when it starts an interpreter."""

from __future__ import annotations

import collections
import sys
import types

TYPE_CHECKING = False  # Importing typing would slow the start of every interpreter.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

throng: Any = types.ModuleType("throng")
sys.modules["throng"] = throng
record_fields: dict[str, tuple[list[str], int]] = {}  # Their names, and how many must be given.


class ScriptError(Exception):
    """The server refused what a script asked of it."""

    __module__ = "throng"


class Handle:
    """Something of the engine's. Two that stand for the same thing are equal."""

    __slots__ = ("_host_object", "_id")

    def __init__(self, host_object: object, identity: int | None) -> None:
        self._host_object = host_object
        self._id = identity

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and other._id == self._id

    def __hash__(self) -> int:
        return hash(self._id or 0)

    def __repr__(self) -> str:
        name = type(self).__name__
        return name if self._id is None else f"{name} {self._id}"


def define_handle(name: str) -> type:
    handle = type(name, (Handle,), {"__slots__": (), "__module__": "throng"})
    setattr(throng, name, handle)
    return handle


def define_method(handle: type, name: str, parameter_names: str, invoke: Callable[..., object]) -> None:
    parameters = parameter_names.split()

    def method(self: Handle, *given: object, **named: object) -> object:
        if named:
            given += tuple(named.pop(each, None) for each in parameters[len(given) :])
            if named:
                raise TypeError(f"{name}() got an unexpected or repeated argument '{min(named)}'")
        return invoke(self._host_object, *given)

    method.__name__ = name
    setattr(handle, name, method)


def define_record(name: str, field_names: str, required: int) -> None:
    record_fields[name] = field_names.split(), required


def class_named(name: str) -> type:
    return getattr(throng, name)


def make_record(name: str) -> type:
    """Makes a record's class when it is first wanted, as most games use few of them."""
    if name not in record_fields:
        raise AttributeError(f"module 'throng' has no attribute '{name}'")
    fields, required = record_fields[name]
    record = collections.namedtuple(name, fields, defaults=[None] * (len(fields) - required), module="throng")
    setattr(throng, name, record)
    return record


def new_list(*elements: object) -> list[object]:
    return list(elements)


def new_dict(*keys_and_values: object) -> dict[object, object]:
    return dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))


def describe(value: object) -> str:
    return repr(value) if value is None or type(value) in (int, float) else type(value).__name__


def raise_error(message: str) -> None:
    raise ScriptError(message)


throng.ScriptError = ScriptError
throng.__getattr__ = make_record
