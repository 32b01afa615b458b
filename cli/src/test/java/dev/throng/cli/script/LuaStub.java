package dev.throng.cli.script;

import static dev.throng.cli.script.ApiText.wrap;
import static java.util.stream.Collectors.joining;

import dev.throng.cli.script.ApiText.Item;
import dev.throng.scripting.binding.Names;
import dev.throng.scripting.binding.Shape;
import dev.throng.scripting.binding.Shape.Simple;
import dev.throng.scripting.binding.Slot;

/** Writes the API as annotations for the Lua language server. */
final class LuaStub {
  private static final int LONGEST_LINE = 120;

  private LuaStub() {}

  static String of(ApiText api) {
    var out =
        new StringBuilder(
            "---@meta\n-- Throng's game API, for editors. `throng stubs` writes this file.\n");
    for (ApiText.Handle handle : api.handles()) {
      out.append('\n').append(wrap("---", handle.comment()));
      out.append("---@class %1$s\nlocal %1$s = {}\n".formatted(handle.name()));
      handle.methods().forEach(method -> out.append(method(handle.name(), method)));
    }
    for (ApiText.Struct struct : api.structs()) {
      out.append('\n')
          .append(wrap("---", struct.comment()))
          .append("---@class " + struct.name() + "\n");
      struct.fields().forEach(field -> out.append(annotation("field", field)));
    }
    out.append('\n')
        .append(
            wrap(
                "---",
                "Calls a handler at each event of a type, or only at those about a subject."));
    for (ApiText.Struct event : api.events()) {
      for (String subject : new String[] {"", "subject: string, "}) {
        out.append(
            "---@overload fun(event: \"%s\", %shandler: fun(zone: Zone, event: %s))\n"
                .formatted(Names.snake(event.name()), subject, event.name()));
      }
    }
    return out
        + "function on(event, subject, handler) end\n\n"
        + wrap("---", api.comment("Handlers#state"))
        + """
        ---@param npc string
        ---@param name string
        ---@param handler fun(zone: Zone, npc: Entity)
        function state(npc, name, handler) end

        """
        + wrap("---", api.comment("Handlers#damageFormula"))
        + """
        ---@param formula fun(zone: Zone, blow: Blow): number
        function damage_formula(formula) end
        """;
  }

  static String type(Slot slot) {
    return type(slot.shape()) + (slot.nullable() ? "?" : "");
  }

  private static String type(Shape shape) {
    return switch (shape) {
      case Simple.NOTHING -> "nil";
      case Simple.FLAG -> "boolean";
      case Simple.INT, Simple.LONG -> "integer";
      case Simple.NUMBER -> "number";
      case Simple.TEXT -> "string";
      case Simple.ANY -> "any";
      case Shape.ListOf(Shape element) -> type(element) + "[]";
      case Shape.MapOf(Shape value) -> "table<string, " + type(value) + ">";
      case Shape.Handle(Class<?> type) -> type.getSimpleName();
      case Shape.Struct struct -> struct.type().getSimpleName();
    };
  }

  private static String method(String owner, ApiText.Method method) {
    return "\n"
        + wrap("---", method.comment())
        + method.parameters().stream().map(each -> annotation("param", each)).collect(joining())
        + (method.result().shape() == Simple.NOTHING
            ? ""
            : "---@return " + type(method.result()) + "\n")
        + "function %s:%s(%s) end\n"
            .formatted(
                owner,
                method.name(),
                method.parameters().stream().map(Item::name).collect(joining(", ")));
  }

  /** A comment that would make the line too long for the linter goes above it. */
  private static String annotation(String kind, Item item) {
    String bare = "---@%s %s %s".formatted(kind, item.name(), type(item.slot()));
    String whole = item.comment().isEmpty() ? bare : bare + " # " + item.comment();
    return (whole.length() <= LONGEST_LINE ? whole : wrap("---", item.comment()) + bare) + "\n";
  }
}
