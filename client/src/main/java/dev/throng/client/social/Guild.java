package dev.throng.client.social;

import dev.throng.client.play.Desk;
import dev.throng.client.play.Result;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildAction;
import dev.throng.protocol.message.GuildAction.Deed;
import dev.throng.protocol.message.GuildRank;
import dev.throng.protocol.message.GuildRoster;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The player's guild. Its bank is the {@link GuildBank}. */
public final class Guild {
  /**
   * The guild, which has no name if the player is in none.
   *
   * @param motd the message of the day
   * @param ranks highest first: the first is the leader's alone, and newcomers get the last
   * @param rank the player's, or null
   * @param invitations the player's own
   */
  public record State(
      String name,
      String motd,
      String leader,
      List<Rank> ranks,
      @Nullable Rank rank,
      int members,
      int capacity,
      List<Invitation> invitations) {

    public boolean joined() {
      return !name.isEmpty();
    }

    /** The rank with an id, such as a {@link Member}'s. */
    public Optional<Rank> rank(int id) {
      return ranks.stream().filter(it -> it.id() == id).findFirst();
    }
  }

  /** It is answered by the name of its guild. */
  public record Invitation(String guild, String from, Instant expires) {}

  /** Its rank is a {@link Rank}'s id, or 0 for one who has only been invited. */
  public record Member(Person person, int rank, String note) {}

  private static final State NONE = new State("", "", "", List.of(), null, 0, 0, List.of());

  private final Desk desk;
  private final GuildBank bank;
  private final Shown<State> state;
  private final Roll roll;
  private volatile List<GuildRank> wireRanks = List.of();

  Guild(Desk desk, GuildBank bank) {
    this.desk = desk;
    this.bank = bank;
    state = new Shown<>(desk, NONE);
    roll = new Roll(desk);
  }

  public State state() {
    return state.get();
  }

  /** In order of name. It is empty unless it has been opened. */
  public List<Member> roster() {
    return roll.members.get();
  }

  /** Has the {@link #roster} kept up to date, until it is closed or the player leaves the guild. */
  public CompletableFuture<Result> openRoster() {
    return roll.open();
  }

  public CompletableFuture<Result> closeRoster() {
    return roll.close();
  }

  public CompletableFuture<Result> create(String guild) {
    return act(deed(Deed.CREATE).setName(guild));
  }

  public CompletableFuture<Result> invite(String name) {
    return act(deed(Deed.INVITE).setName(name));
  }

  /** Takes back an invitation. */
  public CompletableFuture<Result> withdraw(String name) {
    return act(deed(Deed.WITHDRAW).setName(name));
  }

  public CompletableFuture<Result> accept(String guild) {
    return act(deed(Deed.ACCEPT).setName(guild));
  }

  public CompletableFuture<Result> decline(String guild) {
    return act(deed(Deed.DECLINE).setName(guild));
  }

  public CompletableFuture<Result> leave() {
    return act(deed(Deed.LEAVE));
  }

  public CompletableFuture<Result> kick(String name) {
    return act(deed(Deed.KICK).setName(name));
  }

  public CompletableFuture<Result> setRank(String name, Rank rank) {
    return act(deed(Deed.SET_RANK).setName(name).setRank(rank.id()));
  }

  public CompletableFuture<Result> passLead(String name) {
    return act(deed(Deed.PASS_LEAD).setName(name));
  }

  public CompletableFuture<Result> setMotd(String text) {
    return act(deed(Deed.SET_MOTD).setText(text));
  }

  public CompletableFuture<Result> setNote(String name, String text) {
    return act(deed(Deed.SET_NOTE).setName(name).setText(text));
  }

  /** Replaces all the ranks with these, highest first. */
  public CompletableFuture<Result> setRanks(List<Rank> ranks) {
    GuildAction.Builder action = deed(Deed.SET_RANKS);
    ranks.forEach(rank -> action.addRanks(rank.toWire(wireRanks)));
    return act(action);
  }

  /** It takes the guild's name, so that it is not done by mistake. */
  public CompletableFuture<Result> disband(String guild) {
    return act(deed(Deed.DISBAND).setName(guild));
  }

  /** Sets what is given each new state, starting with the last that came before. */
  public void onChange(Consumer<State> action) {
    state.onChange(action);
  }

  /** The same for the whole roster. */
  public void onRoster(Consumer<List<Member>> action) {
    roll.members.onChange(action);
  }

  void heard(dev.throng.protocol.message.Guild news) {
    if (state().joined() && !state().name.equals(news.getName())) {
      roll.forget();
      bank.forget();
    }
    wireRanks = news.getRanksList();
    roll.reopenIfNewlyEntered();
    state.set(stateOf(news));
  }

  void heard(GuildRoster news) {
    roll.heard(news);
  }

  private CompletableFuture<Result> act(GuildAction.Builder action) {
    return desk.actAnywhere(Action.newBuilder().setGuild(action));
  }

  private static GuildAction.Builder deed(Deed deed) {
    return GuildAction.newBuilder().setDeed(deed);
  }

  private static State stateOf(dev.throng.protocol.message.Guild news) {
    List<Rank> ranks = news.getRanksList().stream().map(Rank::of).toList();
    return new State(
        news.getName(),
        news.getMotd(),
        news.getLeader(),
        ranks,
        ranks.stream().filter(it -> it.id() == news.getRank()).findFirst().orElse(null),
        news.getMembers(),
        news.getCapacity(),
        news.getInvitationsList().stream()
            .map(
                it ->
                    new Invitation(
                        it.getGuild(), it.getFrom(), Instant.ofEpochMilli(it.getExpiryMs())))
            .toList());
  }
}
