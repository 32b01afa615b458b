package dev.throng.server.text;

import java.util.List;

/** Finds characters by a name that someone has typed. */
public final class NameKeys {
  private NameKeys() {}

  /** The key in {@code account_names} of an account so called, in any letter case. */
  public static String ofAccount(String typed) {
    return Names.asAccount(typed).map(Names::loginKey).orElse("");
  }

  /**
   * The keys in {@code character_names} of a person or a bot so called, in any letter case. There
   * are none for what could be neither's name.
   */
  public static List<String> of(String typed) {
    return Names.asCharacter(typed)
        .map(Names::loginKey)
        .or(
            () ->
                Names.asNickname(typed)
                    .map(name -> "bot:" + name.replaceFirst("(?i)^bot#", "Bot#")))
        .stream()
        .toList();
  }
}
