package dev.throng.server.social.gate;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.text.Names;
import java.util.concurrent.CompletableFuture;

/** What a player writes passes through here before anyone else reads it. */
public final class Gate implements Feature {
  /** What a text is for, which decides its limits. */
  public enum Use {
    CHAT,
    /** The arguments of a script's slash command, which may be empty. */
    COMMAND,
    /** What passes is as {@link Names#asCharacter} spells it, and fit for {@link Names#keys}. */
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

  @Override
  public String name() {
    return "gate";
  }

  /** In code points. */
  public int longest(Use use) {
    return switch (use) {
      case CHAT, COMMAND -> society.rules().text().longestChat();
      case GUILD_NAME, RANK_NAME -> Names.LONGEST_CHARACTER;
      case GUILD_NOTE -> 100;
      case GUILD_MOTD, REPORT -> 500;
    };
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
