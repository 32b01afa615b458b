package dev.throng.server.social.moderation;

import static dev.throng.server.social.moderation.Arguments.Shape.prose;
import static dev.throng.server.social.moderation.Arguments.Shape.words;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.Verb;
import dev.throng.server.social.gate.Pace;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Labels;
import dev.throng.server.store.social.moderation.ModerationStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The staff's commands. A node shows and runs them by the roles that it holds, and the database has
 * the last word on each.
 */
final class Orders {
  private static final String QUOTING = ", with a name that has spaces in double quotes.";

  private final Society society;
  private final Watch watch;
  private final Pace commands;
  private final List<Verb> verbs = new ArrayList<>();

  Orders(Society society, ModerationStore store, Watch watch, Hands hands, Cloaks cloaks) {
    this.society = society;
    this.watch = watch;
    commands = new Pace(society, "staff", 30, 500);
    var court = new Court(society, store.sanctions(), watch);
    var inbox = new Inbox(society, store.reports());
    var magic = new Magic(society, store, hands, cloaks);
    add(Deed.MUTE, "NAME DURATION REASON", prose(3, 3), "Mutes an account.", court::impose);
    add(Deed.UNMUTE, "NAME [REASON]", prose(1, 2), "Lifts a mute.", court::lift);
    add(Deed.KICK, "NAME REASON", prose(2, 2), "Logs an account out.", court::kick);
    add(Deed.BAN, "NAME DURATION REASON", prose(3, 3), "Bans an account.", court::impose);
    add(Deed.UNBAN, "NAME [REASON]", prose(1, 2), "Lifts a ban.", court::lift);
    add(Deed.REPORTS, "[NUMBER]", words(0, 1), "Lists open reports, or shows one.", inbox::show);
    add(Deed.RESOLVE, "NUMBER [NOTE]", prose(1, 2), "Closes a report.", inbox::resolve);
    add(Deed.FIND, "NAME", words(1, 1), "Says where a player is.", magic::find);
    add(Deed.GOTO, "NAME", words(1, 1), "Takes you to a player.", magic::goTo);
    add(Deed.SUMMON, "NAME", words(1, 1), "Brings a player to you.", magic::summon);
    add(
        Deed.TELEPORT,
        "[MAP] X [Y] Z | MAP [SPAWN]",
        words(1, 4),
        "Takes you to a place.",
        magic::teleport);
    add(
        Deed.GIVE,
        "NAME GOODS [COUNT] [REASON]",
        prose(2, 4),
        "Makes goods for a player.",
        magic::give);
    add(Deed.HIDE, "[on|off]", words(0, 1), "Hides you from other players.", magic::hide);
  }

  List<Verb> verbs() {
    return verbs;
  }

  void forget(Guest guest) {
    commands.left(guest);
  }

  void tick(long nowMs) {
    commands.tick(nowMs);
  }

  private void add(
      Deed deed,
      String usage,
      Arguments.Shape shape,
      String description,
      Function<Call, CompletableFuture<Answer>> handler) {
    Predicate<Guest> isOpenTo = guest -> watch.roleOf(guest.accountId).may(deed);
    String hint =
        "Write /%s %s%s".formatted(Labels.of(deed), usage, usage.contains("NAME") ? QUOTING : "");
    BiFunction<Guest, String, CompletableFuture<Answer>> run =
        (guest, line) ->
            commands.allow(
                guest,
                () ->
                    Arguments.split(line, shape)
                        .map(words -> handler.apply(call(guest, deed, words)))
                        .orElseGet(new Answer(Verdict.INVALID, "That is not how it goes.")::now)
                        .thenApply(answer -> count(deed, withHint(answer, hint))));
    verbs.add(new Verb(Labels.of(deed), usage, description, isOpenTo, run));
  }

  private Call call(Guest guest, Deed deed, List<String> words) {
    return new Call(guest, deed, words, Instant.ofEpochMilli(society.wallMs()));
  }

  private Answer count(Deed deed, Answer answer) {
    society
        .means()
        .meters()
        .counter(
            "throng.moderation.commands",
            "deed",
            Labels.of(deed),
            "verdict",
            Labels.of(answer.verdict()))
        .increment();
    return answer;
  }

  private static Answer withHint(Answer answer, String hint) {
    return answer.verdict() == Verdict.INVALID
        ? new Answer(Verdict.INVALID, answer.message() + " " + hint)
        : answer;
  }
}
