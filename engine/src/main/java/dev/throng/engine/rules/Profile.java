package dev.throng.engine.rules;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a class and a kind of NPC have in common: how their members fight. */
public interface Profile {
  String id();

  @Nullable String faction();

  /** In place of each attribute's base. These depend on the level alone. */
  Map<String, Amount> attributes();

  /** In place of each resource's maximum. */
  Map<String, Amount> resources();

  /** An NPC prefers the first that it can use. Each has its own least level. */
  List<String> abilities();
}
