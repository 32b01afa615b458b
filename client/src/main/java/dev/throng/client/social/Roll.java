package dev.throng.client.social;

import dev.throng.client.play.Desk;
import dev.throng.client.play.Result;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Entered;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.GuildAction.Deed;
import dev.throng.protocol.message.GuildRoster;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A guild's roster. It shows no update until all its parts have come. */
final class Roll {
  final Shown<List<Guild.Member>> members;

  private final Desk desk;
  private final Map<String, Guild.Member> draft = new TreeMap<>();
  private boolean wanted;

  /** A node forgets who wants the roster when the player travels or its zone moves. */
  private @Nullable Entered askedAfter;

  Roll(Desk desk) {
    this.desk = desk;
    members = new Shown<>(desk, List.of());
  }

  CompletableFuture<Result> open() {
    return desk.read(
        _ -> {
          wanted = true;
          return ask();
        });
  }

  CompletableFuture<Result> close() {
    return desk.read(
        _ -> {
          forget();
          return act(Deed.CLOSE_ROSTER);
        });
  }

  /** The listener is not told of a move, but the guild comes again after one. */
  void reopenIfNewlyEntered() {
    if (wanted && !desk.welcome().equals(askedAfter)) {
      var _ = ask();
    }
  }

  void forget() {
    wanted = false;
    draft.clear();
    members.set(List.of());
  }

  void heard(GuildRoster news) {
    if (!wanted) {
      return; // It was on its way when the roster was closed.
    } else if (news.getReset()) {
      draft.clear();
    }
    news.getRemovedList().forEach(draft::remove);
    for (GuildRoster.Member it : news.getMembersList()) {
      Person person = Person.of(it.getPerson());
      draft.put(person.name(), new Guild.Member(person, it.getRank(), it.getNote()));
    }
    if (!news.getMore()) {
      members.set(List.copyOf(draft.values()));
    }
  }

  private CompletableFuture<Result> ask() {
    askedAfter = desk.welcome();
    return act(Deed.OPEN_ROSTER).thenApply(this::note);
  }

  /** It runs under the lock, as all answers do. */
  private Result note(Result result) {
    if (result.code().equals("NOT_PERMITTED")) {
      forget();
    } else if (!result.accepted()) {
      askedAfter = null;
    }
    return result;
  }

  private CompletableFuture<Result> act(Deed deed) {
    return desk.actAnywhere(Action.newBuilder().setGuild(GuildAction.newBuilder().setDeed(deed)));
  }
}
