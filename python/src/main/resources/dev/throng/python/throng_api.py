"""The module `throng`, whose classes the server describes when it starts an interpreter."""

import collections
import sys
import types

throng = sys.modules["throng"] = types.ModuleType("throng")
record_fields = {}


class ScriptError(Exception):
    """The server refused what a script asked of it."""

    __module__ = "throng"


class Handle:
    """Something of the engine's. Two that stand for the same thing are equal."""

    __slots__ = ("_host_object", "_id")

    def __init__(self, host_object, identity):
        self._host_object = host_object
        self._id = identity

    def __eq__(self, other):
        return type(other) is type(self) and other._id == self._id

    def __hash__(self):
        return hash(self._id or 0)

    def __repr__(self):
        name = type(self).__name__
        return name if self._id is None else f"{name} {self._id}"


def define_handle(name):
    handle = type(name, (Handle,), {"__slots__": (), "__module__": "throng"})
    setattr(throng, name, handle)
    return handle


def define_method(handle, name, parameter_names, invoke):
    parameters = parameter_names.split()

    def method(self, *given, **named):
        if named:
            given += tuple(named.pop(each, None) for each in parameters[len(given) :])
            if named:
                raise TypeError(f"{name}() got an unexpected or repeated argument '{min(named)}'")
        return invoke(self._host_object, *given)

    method.__name__ = name
    setattr(handle, name, method)


def define_record(name, field_names):
    record_fields[name] = field_names


def class_named(name):
    return getattr(throng, name)


def make_record(name):
    """Makes a record's class when it is first wanted, as most games use few of them."""
    if name not in record_fields:
        raise AttributeError(f"module 'throng' has no attribute '{name}'")
    record = collections.namedtuple(name, record_fields[name], module="throng")
    setattr(throng, name, record)
    return record


def new_list(*elements):
    return list(elements)


def new_dict(*keys_and_values):
    return dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))


def describe(value):
    return repr(value) if value is None or type(value) in (int, float) else type(value).__name__


def raise_error(message):
    raise ScriptError(message)


throng.ScriptError = ScriptError
throng.__getattr__ = make_record
