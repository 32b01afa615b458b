package dev.throng.cli.script;

import static dev.throng.cli.script.ApiText.wrap;
import static java.util.stream.Collectors.joining;

import dev.throng.cli.script.ApiText.Item;
import dev.throng.scripting.binding.Names;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Shape.Simple;
import dev.throng.scripting.binding.Slot;

/** Writes the API as a Python stub. */
final class PythonStub {
  private static final String INDENT = "    ";
  private static final String HEADER =
      """
      # Throng's game API, for editors. `throng stubs` writes this file.

      from collections.abc import Callable
      from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, overload

      _T = TypeVar("_T")
      _Handler: TypeAlias = Callable[[Zone, _T], object]
      _Decorator: TypeAlias = Callable[[_Handler[_T]], _Handler[_T]]

      class ScriptError(Exception):
          \"""The server refused what a script asked of it.\"""
      """;

  private PythonStub() {}

  static String of(ApiText api) {
    var out = new StringBuilder(HEADER);
    for (ApiText.Handle handle : api.handles()) {
      out.append("\nclass %s:\n".formatted(handle.name())).append(docstring(1, handle.comment()));
      handle.methods().forEach(method -> out.append(method(method)));
    }
    for (ApiText.Struct struct : api.structs()) {
      out.append("\nclass %s(NamedTuple):\n".formatted(struct.name()))
          .append(docstring(1, struct.comment()));
      struct
          .fields()
          .forEach(
              field ->
                  out.append(INDENT + declaration(field) + "\n")
                      .append(docstring(1, field.comment())));
    }
    out.append('\n');
    for (ApiText.Struct event : api.events()) {
      out.append(
          "@overload\ndef on(event: Literal[\"%s\"], subject: str | None = None) -> _Decorator[%s]:\n"
              .formatted(Names.snake(event.name()), event.name()));
      out.append(docstring(1, event.comment()));
    }
    return out
        + "\ndef state(npc: str, state: str) -> _Decorator[Entity]:\n"
        + docstring(1, api.comment("Handlers#state"))
        + "\ndef damage_formula(formula: Callable[[Zone, Blow], float]) -> Callable[[Zone, Blow], float]:\n"
        + docstring(1, api.comment("Handlers#damageFormula"));
  }

  private static String method(ApiText.Method method) {
    String parameters =
        method.parameters().stream().map(each -> ", " + declaration(each)).collect(joining());
    String notes =
        method.parameters().stream()
            .filter(each -> !each.comment().isEmpty())
            .map(each -> "\n\n`%s`: %s.".formatted(Names.python(each.name()), each.comment()))
            .collect(joining());
    return "\n%sdef %s(self%s) -> %s:\n"
            .formatted(INDENT, Names.python(method.name()), parameters, type(method.result()))
        + docstring(2, method.comment() + notes);
  }

  private static String declaration(Item item) {
    return Names.python(item.name())
        + ": "
        + type(item.slot())
        + (item.optional() ? " = None" : "");
  }

  private static String docstring(int depth, String text) {
    return wrap(INDENT.repeat(depth), "\"\"\"" + text + "\"\"\"");
  }

  private static String type(Slot slot) {
    return type(slot.shape()) + (slot.nullable() && slot.shape() != Simple.ANY ? " | None" : "");
  }

  private static String type(Shape shape) {
    return switch (shape) {
      case Simple.NOTHING -> "None";
      case Simple.FLAG -> "bool";
      case Simple.INT, Simple.LONG -> "int";
      case Simple.NUMBER -> "float";
      case Simple.TEXT -> "str";
      case Simple.ANY -> "Any";
      case Shape.ListOf(Shape element) -> "list[" + type(element) + "]";
      case Shape.MapOf(Shape value) -> "dict[str, " + type(value) + "]";
      case Shape.Handle(Class<?> type) -> type.getSimpleName();
      case Shape.Struct struct -> struct.type().getSimpleName();
    };
  }
}
