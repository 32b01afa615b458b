package dev.throng.server.text;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.throng.engine.rules.TextRules;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Holds texts and names to one version of a game's lists. */
public final class Censor {
  /** By identity. */
  private static final LoadingCache<TextRules, Censor> KNOWN =
      Caffeine.newBuilder().weakKeys().executor(Runnable::run).build(Censor::new);

  private final WordFilter words;
  private final WordFilter reserved;
  private final Map<String, String> reservedByKey = new HashMap<>();

  private Censor(TextRules rules) {
    words = new WordFilter(rules.words());
    reserved = new WordFilter(rules.reservedNames());
    for (String name : rules.reservedNames()) {
      if (Names.asCharacter(name).isPresent()) {
        Names.keys(name).forEach(key -> reservedByKey.putIfAbsent(key, name));
      }
    }
  }

  /** The first call for a long list takes too long for the network thread. */
  public static Censor of(TextRules rules) {
    return KNOWN.get(rules);
  }

  public String mask(String text) {
    return words.mask(text);
  }

  /** Why a name is not fit to be seen, in a sentence. */
  public Optional<String> offence(String name) {
    return words.findInName(name).map(_ -> "That name has a word that this game does not allow.");
  }

  /** The same, or why it could be taken for the game's or its staff's. */
  public Optional<String> objection(String name) {
    return offence(name)
        .or(
            () ->
                reserved
                    .findInName(name)
                    .or(() -> reservedLike(name))
                    .map(word -> "A name may not be or have \"" + word + "\", which is reserved."));
  }

  private Optional<String> reservedLike(String name) {
    return Names.keys(name).stream()
        .sorted()
        .map(reservedByKey::get)
        .filter(Objects::nonNull)
        .findFirst();
  }
}
