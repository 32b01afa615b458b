package dev.throng.server.social.gate;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import java.util.concurrent.CompletableFuture;

/** What a player writes passes through here before anyone else reads it. */
public final class Gate {
  /** What a text is for, which decides its limits. */
  public enum Use {
    CHAT,
    /** The arguments of a script's slash command, which may be empty. */
    COMMAND,
    GUILD_NAME,
    RANK_NAME,
    /** It may be empty, and so may a note. */
    GUILD_MOTD,
    GUILD_NOTE,
    /** Only the staff read it, so it passes a mute, the filter and the scripts. */
    REPORT
  }

  /**
   * A text as it came.
   *
   * @param channel empty unless it is chat
   * @param links how many U+FFFC it is to have
   */
  public record Draft(Use use, String text, String channel, int links) {
    public Draft(Use use, String text) {
      this(use, text, "", 0);
    }
  }

  private final Society society;

  public Gate(Society society) {
    this.society = society;
  }

  /** Gives the text as others are to read it. It completes on the network thread. */
  public CompletableFuture<Checked<String>> admit(Guest author, Draft draft) {
    boolean muted = society.mutes().of(author.accountId, society.wallMs()).isPresent();
    return CompletableFuture.completedFuture(
        muted && draft.use() != Use.REPORT
            ? Checked.failed(Verdict.MUTED, "You are muted.")
            : new Checked.Passed<>(draft.text().strip()));
  }
}
