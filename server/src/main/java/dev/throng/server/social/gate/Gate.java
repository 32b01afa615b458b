package dev.throng.server.social.gate;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.throng.engine.plugin.TextUse;
import dev.throng.engine.script.Review;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What a player writes passes through here before anyone else reads it. The order is: its form, a
 * mute, the rate, the word filter, and last the scripts.
 */
public final class Gate implements Feature {
  /** What a text is for, which decides its limits. */
  public enum Use {
    CHAT(TextUse.CHAT),
    /** The arguments of a script's slash command, which may be empty. */
    COMMAND(TextUse.COMMAND),
    /** What passes is as {@code Names.asCharacter} spells it, and fit for {@code Names.keys}. */
    GUILD_NAME(TextUse.GUILD_NAME),
    /** It costs nothing of the rate, since one action may name many ranks. */
    RANK_NAME(TextUse.RANK_NAME),
    /** It may be empty, and so may a note. */
    GUILD_MOTD(TextUse.GUILD_MOTD),
    GUILD_NOTE(TextUse.GUILD_NOTE),
    /** Only the staff read it, so it passes a mute, the rate, the filter and the scripts. */
    REPORT(null);

    private final @Nullable TextUse forScripts;

    Use(@Nullable TextUse forScripts) {
      this.forScripts = forScripts;
    }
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

  private static final String WHISPER = "whisper";

  private final Society society;
  private final Checks checks;
  private final Screening screening;

  public Gate(Society society) {
    this.society = society;
    checks = new Checks(society);
    screening = new Screening(society, checks);
  }

  @Override
  public String name() {
    return "gate";
  }

  /** In code points. */
  public int longest(Use use) {
    return use.forScripts == null
        ? Form.REPORT.longest()
        : Review.longest(use.forScripts, society.rules());
  }

  /** Gives the text as others are to read it. It completes on the network thread. */
  public CompletableFuture<Checked<String>> admit(Guest author, Draft draft) {
    TextUse use = draft.channel().equals(WHISPER) ? TextUse.WHISPER : draft.use().forScripts;
    if (use == null) {
      return completedFuture(Form.REPORT.clean(draft.text(), 0));
    }
    Checked<String> checked =
        Form.of(use, longest(draft.use()))
            .clean(draft.text(), draft.links())
            .and(text -> checks.unlessMuted(author, text))
            .and(
                text ->
                    use == TextUse.RANK_NAME
                        ? new Checked.Passed<>(text)
                        : checks.atRate(author, text))
            .and(text -> checks.filter(use, text));
    return checked instanceof Checked.Passed<String>(String text)
        ? review(author, Review.of(use, text, draft.channel(), society.rules()))
        : completedFuture(checked);
  }

  @Override
  public Checked<Action> screen(Guest guest, Action action) {
    return screening.screen(guest, action);
  }

  @Override
  public void left(Guest guest) {
    checks.allowances.left(guest.accountId);
  }

  @Override
  public void reloaded() {
    checks.reloaded();
  }

  @Override
  public void tick(long nowMs) {
    checks.allowances.tick(nowMs);
  }

  /** A text that no script would see never enters the zone, nor its recording. */
  private CompletableFuture<Checked<String>> review(Guest author, Review review) {
    if (!author.berth.scripts().map(review::concerns).orElse(true)) {
      return completedFuture(new Checked.Passed<>(review.text()));
    }
    return author
        .berth
        .consult(review)
        .handle(
            (finding, _) ->
                switch (finding) {
                  case Review.Passed(String text) -> new Checked.Passed<>(text);
                  case Review.Refused(Verdict verdict, String reason) ->
                      checks.refuse("script", verdict, reason);
                  case null ->
                      Checked.failed(Verdict.BUSY, "That could not be checked. Try again.");
                });
  }
}
