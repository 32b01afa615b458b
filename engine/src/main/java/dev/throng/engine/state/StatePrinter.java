package dev.throng.engine.state;

import com.google.protobuf.Message;
import com.google.protobuf.TextFormat;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lays out a tree of state for people, with whatever is short on one line. */
public final class StatePrinter {
  private static final int SHORT = 70;

  private StatePrinter() {}

  public static String print(@Nullable Object root) {
    return print(root, "").strip();
  }

  private static String print(@Nullable Object value, String indent) {
    return switch (value) {
      case null -> "null";
      case String text -> '"' + plain(TextFormat.escapeDoubleQuotesAndBackslashes(text)) + '"';
      case Message message ->
          "{" + TextFormat.printer().emittingSingleLine(true).printToString(message).strip() + "}";
      case int[] numbers -> Arrays.toString(numbers);
      case long[] numbers -> Arrays.toString(numbers);
      case double[] numbers -> Arrays.toString(numbers);
      case Object[] array -> print(Arrays.asList(array), indent);
      case Collection<?> items ->
          join(items.stream().map(item -> print(item, indent + "  ")).toList(), "[]", indent);
      case Map<?, ?> map ->
          join(
              map.entrySet().stream()
                  .map(
                      entry ->
                          plain(entry.getKey()) + ": " + print(entry.getValue(), indent + "  "))
                  .toList(),
              "{}",
              indent);
      case Object _ when Tag.of(value) == Tag.OBJECT -> print(fieldsOf(value), indent);
      default -> value.toString();
    };
  }

  /** Without what a terminal would obey. A script may have made a player's text a key. */
  private static String plain(Object text) {
    return text.toString().replaceAll("\\p{Cc}", "?");
  }

  private static Map<String, @Nullable Object> fieldsOf(Object object) {
    var fields = new LinkedHashMap<String, @Nullable Object>();
    for (Field field : Layout.of(object.getClass()).fields) {
      fields.put(field.getName(), Layout.read(field, object));
    }
    return fields;
  }

  private static String join(List<String> parts, String brackets, String indent) {
    String line = String.join(", ", parts);
    String newLine = "\n" + indent;
    String inside =
        line.length() <= SHORT
            ? line
            : newLine + "  " + String.join(newLine + "  ", parts) + newLine;
    return brackets.charAt(0) + inside + brackets.charAt(1);
  }
}
