package dev.throng.cli.script;

import static dev.throng.cli.script.ApiText.wrap;
import static java.util.stream.Collectors.joining;

import dev.throng.cli.script.ApiText.Item;
import dev.throng.scripting.binding.Names;
import dev.throng.scripting.binding.Shape;

/** Writes docs/game-api.md. */
final class ReferencePage {
  private static final String HEADER =
      """
      <!-- Written from the comments in game-api. docs/scripting.md says how. -->
      # Game API

      All that a [script](scripting.md) can see and do. Lua and Python use these names, and Java has them in
      camelCase. A `?` marks what may be null, which is `nil` in Lua and `None` in Python. Such an argument may be
      left out if it is last.

      """;

  private ReferencePage() {}

  static String of(ApiText api) {
    var out = new StringBuilder(HEADER + wrap("", api.rules()));
    out.append(
        "\n## Handlers\n\n| function | its handler takes | meaning |\n| --- | --- | --- |\n");
    out.append(
        row(
            "`on(event, subject?)`",
            "`zone, event`",
            "Calls a handler at each [event](#events) of a type, or only at those about a subject."));
    out.append(row("`state(npc, state)`", "`zone, npc`", api.comment("Handlers#state")));
    out.append(row("`damage_formula`", "`zone, blow`", api.comment("Handlers#damageFormula")));

    out.append("\n## Events\n\n| event | when | fields |\n| --- | --- | --- |\n");
    for (ApiText.Struct event : api.events()) {
      out.append(
          row(
              "`" + Names.snake(event.name()) + "`",
              event.comment(),
              event.fields().stream().map(ReferencePage::explain).collect(joining("<br>"))));
    }
    for (ApiText.Handle handle : api.handles()) {
      out.append(
          "\n## %s\n\n%s\n| method | gives | meaning |\n| --- | --- | --- |\n"
              .formatted(handle.name(), wrap("", handle.comment())));
      handle.methods().forEach(method -> out.append(method(method)));
    }
    for (ApiText.Struct struct : api.structs()) {
      if (!struct.isEvent()) {
        out.append(
            "\n## %s\n\n%s\n| field | meaning |\n| --- | --- |\n"
                .formatted(struct.name(), wrap("", struct.comment())));
        struct
            .fields()
            .forEach(field -> out.append(row("`" + declaration(field) + "`", field.comment())));
      }
    }
    return out.toString();
  }

  private static String method(ApiText.Method method) {
    return row(
        "`%s(%s)`"
            .formatted(
                method.name(),
                method.parameters().stream()
                    .map(ReferencePage::declaration)
                    .collect(joining(", "))),
        method.result().shape() == Shape.Simple.NOTHING
            ? ""
            : "`" + LuaStub.type(method.result()) + "`",
        method.comment()
            + method.parameters().stream()
                .filter(each -> !each.comment().isEmpty())
                .map(each -> "<br>" + explain(each))
                .collect(joining()));
  }

  private static String explain(Item item) {
    return "`" + declaration(item) + "` " + item.comment();
  }

  private static String declaration(Item item) {
    return item.name() + ": " + LuaStub.type(item.slot());
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells).replace("\n\n", "<br>") + " |\n";
  }
}
