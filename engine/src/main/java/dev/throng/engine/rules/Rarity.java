package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Required;

/** A grade of item, which clients show. */
public record Rarity(@Key String id, @Required String name, String colour) {
  public static final Rarity DEFAULT = new Rarity("", "Unnamed", "#ffffff");

  /** YAML takes a # for a comment, so it may be left off. */
  public Rarity {
    colour = colour.startsWith("#") ? colour : "#" + colour;
  }
}
