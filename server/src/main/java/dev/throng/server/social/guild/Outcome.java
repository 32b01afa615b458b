package dev.throng.server.social.guild;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.store.social.guild.LockedGuild;
import java.util.List;

/** What a deed's doer is answered, and what others are told. */
record Outcome(Answer answer, List<Tidings> tidings) {
  static final Outcome DONE = new Outcome(Answer.DONE, List.of());

  /**
   * A line from the game, so it has no text of a player's but names.
   *
   * @param guild whose members are told, or 0
   * @param others who are told too
   */
  record Tidings(long guild, List<Long> others, String text) {}

  static Outcome refused(Verdict verdict, String why) {
    return new Outcome(new Answer(verdict, why), List.of());
  }

  static Outcome toldTo(LockedGuild guild, String text, Long... others) {
    return new Outcome(Answer.DONE, List.of(new Tidings(guild.id(), List.of(others), text)));
  }

  static Outcome toldTo(long character, String text) {
    return new Outcome(Answer.DONE, List.of(new Tidings(0, List.of(character), text)));
  }
}
