package dev.throng.server.social.guild;

import static java.util.stream.Collectors.toSet;

import dev.throng.engine.guild.Guilds.MayFound;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.GuildRank;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Feature;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.gate.Gate;
import dev.throng.server.social.gate.Gate.Use;
import dev.throng.server.social.gate.Pace;
import dev.throng.server.social.guild.Outcome.Tidings;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.guild.GuildChange;
import dev.throng.server.store.social.guild.GuildStore;
import dev.throng.server.store.social.guild.GuildStore.Seat;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Takes each deed through the gate to its transaction, and has all whom it concerns read again. */
public final class Guilds implements Feature {
  public static final String NAME = "guilds";

  private static final int REVIEW_EVERY_MS = 10 * 60_000;
  private static final Peers.Topic<Tidings> TIDINGS = new Peers.Topic<>("guild", Tidings.class);

  private final Society society;
  private final Gate gate;
  private final GuildStore store;
  private final Chapters chapters;
  private final Rosters rosters;
  private final Pace pace;
  private final Counter successions;

  public Guilds(Society society, Gate gate, GuildStore store) {
    this.society = society;
    this.gate = gate;
    this.store = store;
    pace = new Pace(society, "guild", 60, 1_000);
    chapters = new Chapters(society);
    rosters = new Rosters(society, store);
    successions = society.means().meters().counter("throng.guilds.successions");
    Gauge.builder("throng.guilds.known", chapters.charters()::size)
        .register(society.means().meters());
    society.means().peers().hear(TIDINGS, it -> society.thread().execute(() -> chapters.pass(it)));
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Set<Action.ActionCase> actions() {
    return Set.of(Action.ActionCase.GUILD);
  }

  @Override
  public CompletableFuture<Answer> act(Guest guest, Action action) {
    GuildAction asked = action.getGuild();
    return asked.getDeed() == GuildAction.Deed.CLOSE_ROSTER
        ? perform(guest, asked)
        : pace.allow(guest, () -> perform(guest, asked));
  }

  private CompletableFuture<Answer> perform(Guest guest, GuildAction asked) {
    String name = asked.getName();
    return switch (asked.getDeed()) {
      case CREATE -> create(guest, name);
      case INVITE -> sit(guest, it -> Recruiting.invite(it, name));
      case ACCEPT -> sit(guest, it -> Recruiting.accept(it, name));
      case DECLINE -> sit(guest, it -> Recruiting.decline(it, name));
      case WITHDRAW -> sit(guest, it -> Recruiting.withdraw(it, name));
      case LEAVE -> {
        Set<Long> present = presentWith(guest);
        yield sit(guest, it -> Tenure.leave(it, present));
      }
      case KICK -> sit(guest, it -> Governing.kick(it, name));
      case SET_RANK -> sit(guest, it -> Governing.setRank(it, name, asked.getRank()));
      case PASS_LEAD -> {
        var seen = society.census().find(guest.realm(), name);
        Set<Long> present = seen.map(it -> Set.of(it.characterId())).orElse(Set.of());
        yield sit(guest, it -> Tenure.passLead(it, name, present));
      }
      case SET_MOTD ->
          admit(
              guest,
              Use.GUILD_MOTD,
              asked.getText(),
              text -> sit(guest, it -> Governing.setMotd(it, text)));
      case SET_NOTE ->
          admit(
              guest,
              Use.GUILD_NOTE,
              asked.getText(),
              text -> sit(guest, it -> Governing.setNote(it, name, text)));
      case SET_RANKS ->
          Ranks.isFitCount(asked.getRanksCount())
              ? setRanks(guest, new ArrayList<>(asked.getRanksList()), 0)
              : new Answer(Verdict.INVALID, Ranks.HOW_MANY).now();
      case DISBAND -> sit(guest, it -> Tenure.disband(it, name));
      case OPEN_ROSTER -> {
        Chapter chapter = chapters.of(guest);
        yield chapter == null
            ? Sitting.IN_NO_GUILD.answer().now()
            : rosters.open(guest, chapter.charter());
      }
      case CLOSE_ROSTER -> {
        rosters.close(guest);
        yield Answer.DONE.now();
      }
      case DEED_UNSPECIFIED, UNRECOGNIZED ->
          new Answer(Verdict.INVALID, "There is no such thing to do with a guild.").now();
    };
  }

  @Override
  public Runnable read(List<Guest> guests) {
    List<Long> ids = guests.stream().map(guest -> guest.characterId).toList();
    GuildStore.Ties ties = store.ties(ids, chapters.charters(), society.wallMs());
    return () -> {
      List<Guest> here = guests.stream().filter(guest -> !guest.hasLeft()).toList();
      for (Guest guest : here) {
        Seat seat = ties.seats().get(guest.characterId);
        chapters.learn(guest, seat, ties.invitations().getOrDefault(guest.characterId, List.of()));
        rosters.learn(guest, seat == null ? null : seat.guild());
      }
      rosters.read();
      here.forEach(this::reviewLead);
    };
  }

  @Override
  public void settled(Guest guest) {
    chapters.show(guest); // Its blocks may have been read after its invitations.
  }

  @Override
  public void restated(Guest guest) {
    chapters.show(guest);
  }

  @Override
  public void left(Guest guest) {
    rosters.close(guest);
    chapters.forget(guest);
    pace.left(guest);
  }

  @Override
  public void sighted(long characterId) {
    rosters.sighted(characterId);
  }

  @Override
  public void reloaded() {
    chapters.reloaded();
  }

  @Override
  public void tick(long nowMs) {
    chapters.tick();
    rosters.tick();
    pace.tick(nowMs);
  }

  private CompletableFuture<Answer> create(Guest founder, String typed) {
    return founder
        .berth
        .consult(new MayFound())
        .thenCompose(
            may ->
                may
                    ? admit(
                        founder,
                        Use.GUILD_NAME,
                        typed,
                        name -> sit(founder, it -> Tenure.create(it, name)))
                    : new Answer(Verdict.UNAVAILABLE, society.rules().guilds().refusal()).now());
  }

  /** Has the names from an index on pass the gate first, but for those that the guild has. */
  private CompletableFuture<Answer> setRanks(Guest guest, List<GuildRank> ranks, int from) {
    if (from == ranks.size()) {
      return sit(guest, it -> Governing.setRanks(it, ranks));
    }
    GuildRank rank = ranks.get(from);
    Chapter chapter = chapters.of(guest);
    if (chapter != null
        && chapter.charter().ranks().stream().anyMatch(it -> it.name().equals(rank.getName()))) {
      return setRanks(guest, ranks, from + 1);
    }
    return admit(
        guest,
        Use.RANK_NAME,
        rank.getName(),
        name -> {
          ranks.set(from, rank.toBuilder().setName(name).build());
          return setRanks(guest, ranks, from + 1);
        });
  }

  private CompletableFuture<Answer> admit(
      Guest author, Use use, String text, Function<String, CompletableFuture<Answer>> deed) {
    return gate.admit(author, new Gate.Draft(use, text)).thenCompose(it -> it.then(deed));
  }

  private CompletableFuture<Answer> sit(Guest doer, Function<Sitting, Outcome> deed) {
    Rulebook rules = society.rules();
    return transact(
            change ->
                deed.apply(new Sitting(change, doer.characterId, doer.name, doer.realm(), rules)))
        .thenApply(Outcome::answer);
  }

  private CompletableFuture<Outcome> transact(Function<GuildChange, Outcome> work) {
    long wallMs = society.wallMs();
    return society
        .aside(() -> store.change(wallMs, work))
        .thenCompose(
            changed -> {
              // First, so that they reach those who are about to learn that they are out.
              changed
                  .result()
                  .tidings()
                  .forEach(it -> society.means().peers().announce(TIDINGS, it));
              return changed.concerned().isEmpty()
                  ? CompletableFuture.completedFuture(changed.result())
                  : society.reread(this, changed.concerned()).thenApply(_ -> changed.result());
            });
  }

  /** Only a guild in which somebody plays needs a new leader, so it is looked into on a read. */
  private void reviewLead(Guest guest) {
    Duration absence = society.rules().guilds().leaderAbsence();
    Chapter chapter = chapters.of(guest);
    if (absence.isZero() || chapter == null || society.nowMs() < chapter.reviewAtMs) {
      return;
    }
    long guild = chapter.charter().id();
    People.Entry leader = chapter.charter().leader();
    if (society.wallMs() - leader.lastSeenMs() >= absence.toMillis()
        && society.census().find(leader.characterId()).isEmpty()) {
      chapter.reviewAtMs = society.nowMs() + REVIEW_EVERY_MS;
      Set<Long> present = presentWith(guest);
      var _ =
          transact(change -> Tenure.succeed(change, guild, absence, present))
              .thenAccept(outcome -> successions.increment(outcome.tidings().size()));
    }
  }

  /** The members of a guest's guild who are on this node. */
  private Set<Long> presentWith(Guest guest) {
    Chapter chapter = chapters.of(guest);
    return chapter != null
        ? chapter.guests.stream().map(member -> member.characterId).collect(toSet())
        : Set.of();
  }
}
