package dev.throng.cli.admin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.throng.content.document.DocumentException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code throng admin mute}, {@code unmute}, {@code kick}, {@code ban} and {@code unban}. */
abstract class Sanctioning extends ModerationCommand {
  @Parameters(index = "0", paramLabel = "WHOM", description = "The account, or a character of it.")
  String whom = "";

  private final String state;

  private Sanctioning(String state) {
    this.state = state;
  }

  abstract void addFields();

  @Override
  final JsonNode ask() throws IOException, DocumentException, InterruptedException {
    set("whom", whom);
    addFields();
    return post("/admin/" + spec.name());
  }

  @Override
  final List<String> describe(JsonNode answer) {
    String end = "";
    if (answer.has("untilMs")) {
      end = answer.get("untilMs").asLong() == 0 ? " for good" : " until " + time(answer, "untilMs");
    }
    return List.of(
        "%s (id:%s) is %s%s.".formatted(text(answer, "whom"), answer.get("accountId"), state, end));
  }

  abstract static class Imposing extends Sanctioning {
    @Parameters(
        index = "1",
        paramLabel = "DURATION",
        description = "Such as 30m, 12h or 7d, or forever.")
    String duration = "";

    @Parameters(
        index = "2..*",
        arity = "1..*",
        paramLabel = "REASON",
        description = "The player reads it.")
    List<String> reason = new ArrayList<>();

    private Imposing(String state) {
      super(state);
    }

    @Override
    final void addFields() {
      set("duration", duration);
      set("reason", String.join(" ", reason));
    }
  }

  abstract static class Lifting extends Sanctioning {
    @Parameters(index = "1..*", paramLabel = "REASON", description = "For the staff log.")
    List<String> reason = new ArrayList<>();

    private Lifting(String state) {
      super(state);
    }

    @Override
    final void addFields() {
      set("reason", String.join(" ", reason));
    }
  }

  @Command(name = "mute", description = "Keep an account from speaking, for a time.")
  static final class Mute extends Imposing {
    Mute() {
      super("muted");
    }
  }

  @Command(name = "unmute", description = "Lift a mute.")
  static final class Unmute extends Lifting {
    Unmute() {
      super("no longer muted");
    }
  }

  @Command(name = "ban", description = "Keep an account out of the game, for a time.")
  static final class Ban extends Imposing {
    Ban() {
      super("banned");
    }
  }

  @Command(name = "unban", description = "Lift a ban.")
  static final class Unban extends Lifting {
    Unban() {
      super("no longer banned");
    }
  }

  @Command(name = "kick", description = "End an account's game and its login.")
  static final class Kick extends Sanctioning {
    @Parameters(
        index = "1..*",
        arity = "1..*",
        paramLabel = "REASON",
        description = "The player reads it.")
    List<String> reason = new ArrayList<>();

    Kick() {
      super("kicked");
    }

    @Override
    void addFields() {
      set("reason", String.join(" ", reason));
    }
  }
}
