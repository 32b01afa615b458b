package dev.throng.server.social.chat;

import dev.throng.engine.rules.Channel;
import dev.throng.server.zone.ZoneId;

/**
 * Names those who share one copy of a channel, such as one party's. Nodes of different builds must
 * agree on these names.
 */
final class Audiences {
  private static final String WIDE = "#";
  private static final String PARTY = "party ";
  private static final String GUILD = "guild ";

  private Audiences() {}

  static String of(Channel channel, ZoneId zone) {
    String within =
        switch (channel.scope()) {
          case REALM -> zone.realm();
          case MAP -> zone.instance() == 0 ? zone.realm() + "/" + zone.map() : zone.toString();
          case ZONE -> zone + "/";
        };
    return WIDE + channel.id() + " " + within;
  }

  static String party(long id) {
    return PARTY + id;
  }

  static String guild(long id) {
    return GUILD + id;
  }

  /** What a character has whispered, and has been whispered. */
  static String whispers(long characterId) {
    return "whisper " + characterId;
  }

  static String notices(String realm) {
    return "notice " + realm;
  }

  /** Whether a player on another node can put someone out of it. */
  static boolean isGroup(String audience) {
    return audience.startsWith(PARTY) || audience.startsWith(GUILD);
  }

  /** Whether it is one of the rules' channels, whose lines are the first to be spared. */
  static boolean isWide(String audience) {
    return audience.startsWith(WIDE);
  }
}
