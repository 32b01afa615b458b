package dev.throng.engine.rules;

import java.util.List;
import java.util.Map;

/**
 * What a player chooses for a new character, beside its name and class.
 *
 * @param appearance the options for each feature; the first is the default
 */
public record Creation(FamilyName familyName, Map<String, List<String>> appearance) {
  public static final Creation DEFAULT = new Creation(FamilyName.OPTIONAL, Map.of());

  /** Whether characters have one. */
  public enum FamilyName {
    NONE,
    OPTIONAL,
    REQUIRED
  }
}
