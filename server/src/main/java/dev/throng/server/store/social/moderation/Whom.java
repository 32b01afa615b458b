package dev.throng.server.store.social.moderation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way to name an account, and perhaps one of its characters. */
public sealed interface Whom {
  /** As it was written, for the log and for refusals. */
  String typed();

  /** With no realm, the name must be in only one. */
  record CharacterName(String typed, List<String> keys, @Nullable String realm) implements Whom {}

  record AccountName(String typed, String key) implements Whom {}

  record CharacterId(long id) implements Whom {
    @Override
    public String typed() {
      return "character " + id;
    }
  }

  record AccountId(long id) implements Whom {
    @Override
    public String typed() {
      return "id:" + id;
    }
  }

  /** Whoever a report is about. */
  record Reported(long report) implements Whom {
    @Override
    public String typed() {
      return "report " + report;
    }
  }
}
