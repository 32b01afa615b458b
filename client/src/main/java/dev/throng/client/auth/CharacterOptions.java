package dev.throng.client.auth;

import java.util.List;

/**
 * What a screen for making a character offers, in the game's order.
 *
 * @param familyName {@code none}, {@code optional} or {@code required}
 */
public record CharacterOptions(
    List<CharacterClass> classes, List<Feature> appearance, String familyName) {
  /** The first is the default. */
  public record CharacterClass(String id, String name, String description) {}

  /** Something about a character's looks, whose first option is the default. */
  public record Feature(String feature, List<String> options) {}
}
