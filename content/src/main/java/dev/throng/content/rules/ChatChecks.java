package dev.throng.content.rules;

import dev.throng.content.document.Findings;
import dev.throng.engine.rules.Channel;
import dev.throng.engine.rules.Rulebook;
import dev.throng.engine.rules.SlashCommand;
import dev.throng.engine.schema.Checks;
import java.util.Collection;
import java.util.Locale;

/** Checks channels and commands, whose ids players type. */
final class ChatChecks {
  private static final int LONGEST_USAGE = 60;

  /** All commands go to a client in one frame. */
  private static final int LONGEST_SENTENCE = 80;

  private ChatChecks() {}

  static void check(Rulebook rules, Findings findings) {
    rules.channels().values().forEach(channel -> check(channel, findings));
    rules.commands().values().forEach(command -> check(command, findings));
    atMost(Channel.MOST, "channels, with map and world", rules.channels().values(), findings);
    atMost(SlashCommand.MOST, "commands", rules.commands().values(), findings);
  }

  private static void check(Channel channel, Findings findings) {
    checkCase(channel, channel.id(), findings);
    if (Channel.RESERVED.contains(channel.id())) {
      findings.blame(channel, "", "is built in; of those, only map and world can be redefined");
    } else if (channel.id().equals(Channel.MAP) && channel.scope() == Channel.Scope.REALM) {
      findings.blame(channel, "", "needs scope: map or scope: zone");
    }
    findings.blame(channel, new Checks().label("refusal", channel.refusal(), 200));
  }

  private static void check(SlashCommand command, Findings findings) {
    checkCase(command, command.id(), findings);
    var checks = new Checks();
    if (findings.isSound(command, "description")) {
      checks.label("description", command.description(), LONGEST_SENTENCE);
    }
    if (!command.usage().isEmpty()) {
      checks.label("usage", command.usage(), LONGEST_USAGE);
    }
    findings.blame(command, checks);
  }

  private static void checkCase(Record rule, String id, Findings findings) {
    if (!id.equals(id.toLowerCase(Locale.ROOT))) {
      findings.blame(rule, "", "must have an id in lower case, since players type it in any case");
    }
  }

  private static void atMost(
      int most, String what, Collection<? extends Record> rules, Findings findings) {
    rules.stream()
        .skip(most)
        .findFirst()
        .ifPresent(
            extra ->
                findings.blame(
                    extra, "", "is one too many; a game may have %d %s".formatted(most, what)));
  }
}
