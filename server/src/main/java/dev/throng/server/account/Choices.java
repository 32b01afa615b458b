package dev.throng.server.account;

import dev.throng.engine.Identity;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.Creation;
import dev.throng.engine.rules.Rulebook;
import dev.throng.server.http.Body;
import dev.throng.server.http.Refusal;
import dev.throng.server.http.Refusal.Code;
import dev.throng.server.text.Names;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one version of a game lets a new character be. */
public final class Choices {
  /** What a creation screen needs. Features are a list, since JSON objects have no order. */
  record Offer(List<ClassOffer> classes, List<Feature> appearance, String familyName) {}

  record ClassOffer(String id, String name, String description) {}

  record Feature(String feature, List<String> options) {}

  private final Map<String, CharacterClass> classes;
  private final Creation creation;

  Choices(Rulebook rules) {
    classes = rules.classes();
    creation = rules.creation();
  }

  Offer offer() {
    return new Offer(
        classes.values().stream()
            .map(each -> new ClassOffer(each.id(), each.name(), each.description()))
            .toList(),
        creation.appearance().entrySet().stream()
            .map(feature -> new Feature(feature.getKey(), feature.getValue()))
            .toList(),
        creation.familyName().name().toLowerCase(Locale.ROOT));
  }

  /** What a request asks for. An empty string is no choice, as some engines send every field. */
  Identity read(Body body) {
    return new Identity(
        spelt(body.text("name"), Code.INVALID_NAME, "name"),
        familyName(body.optionalText("familyName").orElse("")),
        classOf(body, 0),
        appearance(body.optionalTexts("appearance"), 0));
  }

  /** For an account that enters with no character. */
  Identity usual(String name) {
    if (creation.familyName() == Creation.FamilyName.REQUIRED) {
      throw new Refusal(
          Code.UNKNOWN_CHARACTER,
          "This account has no character on that server. Create one, with a family name.");
    }
    return new Identity(name, "", inTurn(classes.keySet(), 0), appearance(Map.of(), 0));
  }

  /** Bots get the classes and the options in turn, unless the body names a class. */
  public Identity forBot(String name, long index, Body body) {
    return new Identity(name, "", classOf(body, index), appearance(Map.of(), index));
  }

  private String classOf(Body body, long turn) {
    String asked = body.optionalText("class").orElse("");
    if (asked.isEmpty()) {
      return inTurn(classes.keySet(), turn);
    } else if (!classes.containsKey(asked)) {
      throw new Refusal(
          Code.UNKNOWN_CLASS,
          classes.isEmpty()
              ? "This game has no classes, so leave class out."
              : body.nameOf("class") + " must be one of: " + listed(classes.keySet()));
    }
    return asked;
  }

  private String familyName(String raw) {
    if (raw.isBlank()) {
      if (creation.familyName() == Creation.FamilyName.REQUIRED) {
        throw new Refusal(Code.INVALID_FAMILY_NAME, "familyName is required in this game.");
      }
      return "";
    } else if (creation.familyName() == Creation.FamilyName.NONE) {
      throw new Refusal(
          Code.INVALID_FAMILY_NAME, "This game has no family names, so leave familyName out.");
    }
    return spelt(raw, Code.INVALID_FAMILY_NAME, "familyName");
  }

  private static String spelt(String raw, Code code, String field) {
    return Names.asCharacter(raw)
        .orElseThrow(() -> new Refusal(code, field + " " + Names.SPELLING));
  }

  private SortedMap<String, String> appearance(Map<String, String> asked, long turn) {
    Map<String, List<String>> features = creation.appearance();
    if (!features.keySet().containsAll(asked.keySet())) {
      throw new Refusal(
          Code.INVALID_APPEARANCE,
          features.isEmpty()
              ? "This game has no choice of appearance, so leave appearance out."
              : "appearance may have only these features: " + listed(features.keySet()));
    }
    var chosen = new TreeMap<String, String>();
    features.forEach(
        (feature, options) -> {
          String option = asked.getOrDefault(feature, "");
          if (!option.isEmpty() && !options.contains(option)) {
            throw new Refusal(
                Code.INVALID_APPEARANCE,
                "appearance." + feature + " must be one of: " + listed(options));
          }
          chosen.put(feature, option.isEmpty() ? inTurn(options, turn) : option);
        });
    return chosen;
  }

  private static String inTurn(Collection<String> options, long turn) {
    return options.isEmpty() ? "" : List.copyOf(options).get((int) (turn % options.size()));
  }

  private static String listed(Collection<String> ids) {
    return String.join(", ", ids) + ".";
  }
}
