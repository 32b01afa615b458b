package dev.throng.server.audit;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * Whoever can hold goods.
 *
 * @param names a character's or a guild's own; those of a family's characters; or a letter's sender
 *     and recipient. One that is the game's, or is no longer known, is empty.
 */
public record Holder(long id, Kind kind, List<String> names) {
  /** Goods are minted from {@code NOBODY} and burned to it. */
  public enum Kind {
    NOBODY,
    CHARACTER,
    FAMILY,
    LETTER,
    GUILD,
    UNKNOWN
  }

  private static final int NAMES_SHOWN = 3;

  /** It is safe to print. */
  public String describe() {
    return switch (kind) {
      case NOBODY -> "nobody";
      case CHARACTER ->
          names.isEmpty()
              ? "deleted character " + id
              : "%s (character %s)".formatted(Printable.quoted(names.getFirst()), id);
      case FAMILY -> "family " + id + (names.isEmpty() ? "" : " of " + members());
      case LETTER -> "letter " + id + party(" from ", 0) + party(" to ", 1);
      case GUILD ->
          names.isEmpty()
              ? "disbanded guild " + id
              : "%s (guild %s)".formatted(Printable.quoted(names.getFirst()), id);
      case UNKNOWN -> "holder " + id;
    };
  }

  private String members() {
    return names.stream().limit(NAMES_SHOWN).map(Printable::quoted).collect(joining(", "))
        + (names.size() > NAMES_SHOWN ? " and others" : "");
  }

  private String party(String preposition, int index) {
    return names.get(index).isEmpty() ? "" : preposition + Printable.quoted(names.get(index));
  }
}
