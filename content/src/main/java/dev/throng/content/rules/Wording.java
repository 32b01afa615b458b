package dev.throng.content.rules;

import static dev.throng.content.document.Fault.quote;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.schema.Checks;
import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Refers;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Checks ids and texts, which follow the same rules under whatever they are written. */
final class Wording {
  private static final int MAX_ID_CHARS = 64;
  static final int MAX_NAME_CHARS = 64;
  static final int MAX_PROSE_CHARS = 2_000;

  private static final Pattern ID = Pattern.compile("[A-Za-z][\\w-]{0," + (MAX_ID_CHARS - 1) + "}");

  private final Findings findings;

  Wording(Findings findings) {
    this.findings = findings;
  }

  void check(Rulebook rules) {
    Keys.walk(rules, this::check);
  }

  /** Text for players that may have several lines. */
  static Checks prose(Checks checks, String key, String text, int mostCharacters) {
    return checks
        .that(
            key,
            text.chars().noneMatch(c -> Character.isISOControl(c) && c != '\n' && c != '\t'),
            "has a control character; inside double quotes a backslash starts an escape")
        .that(
            key,
            text.codePointCount(0, text.length()) <= mostCharacters,
            "must be at most " + mostCharacters + " characters");
  }

  private void check(Record owner, RecordComponent component, Object value) {
    if (component.isAnnotationPresent(Key.class) || component.isAnnotationPresent(Refers.class)) {
      return; // An id is checked where it is defined.
    }
    String key = component.getName();
    var checks = new Checks();
    if (value instanceof Map<?, ?> definitions) {
      definitions.keySet().forEach(id -> id(checks, key + "." + id, (String) id));
    } else if (key.equals("formerly") && value instanceof List<?> ids) {
      for (int i = 0; i < ids.size(); i++) {
        id(checks, key + "[" + i + "]", (String) ids.get(i));
      }
    } else if (value instanceof String text) {
      switch (key) {
        case "id", "signal" -> id(checks, key, text);
        case "name", "look", "icon", "school" -> checks.label(key, text, MAX_NAME_CHARS);
        case "description" -> prose(checks, key, text, MAX_PROSE_CHARS);
        case "text" ->
            prose(checks, key, text, MAX_PROSE_CHARS)
                .that(key, !text.isBlank(), "must not be empty");
        default -> {}
      }
    }
    findings.blame(owner, checks);
  }

  private static void id(Checks checks, String key, String id) {
    if (!ID.matcher(id).matches()) {
      checks.that(
          key,
          false,
          "cannot have the id %s; an id is a letter from A to Z and up to %d more letters, digits, _ and -"
              .formatted(quote(id), MAX_ID_CHARS - 1));
    }
  }
}
