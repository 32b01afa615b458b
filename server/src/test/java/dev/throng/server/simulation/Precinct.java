package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Command;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Mute;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.social.moderation.Crier;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Role;
import dev.throng.server.store.social.moderation.StaffLog;
import dev.throng.server.store.social.moderation.Whom;
import dev.throng.server.store.social.moderation.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The {@link Commons} on two nodes, with an operator who can reach the database and no node. */
final class Precinct {
  static final ModerationStore STORE = Commons.STORE.moderation();

  final Commons commons;
  final TestRealm realm;

  Precinct(Game game) {
    commons = new Commons(game, 7, 2);
    realm = commons.realm;
  }

  Instant now() {
    return realm.steadyClock.instant();
  }

  Order order(Deed deed, Player whom) {
    var account = new Whom.AccountId(whom.characterId);
    return new Order(Order.Agent.operator("olive"), deed, account, "", "rudeness", now());
  }

  void impose(Deed deed, Player whom, Duration length) {
    assertThat(STORE.sanctions().impose(order(deed, whom), length))
        .isInstanceOf(Checked.Passed.class);
  }

  /** Of the login that the realm's tickets have. */
  void kick(Player whom) {
    giveLogin(whom);
    assertThat(STORE.sanctions().kick(order(Deed.KICK, whom))).isInstanceOf(Checked.Passed.class);
  }

  void giveLogin(Player player) {
    Commons.DATABASE.execute(
        "insert into logins values (?, 'login', 'a', now(), 'r', now()) on conflict do nothing",
        player.characterId);
  }

  Player appoint(Player player, Role role) {
    assertThat(STORE.staff().appoint(order(Deed.ROLE, player), role))
        .isInstanceOf(Checked.Passed.class);
    var _ = spread();
    realm.run(0.3);
    return player;
  }

  /** As the admin API does after a change. */
  CompletableFuture<List<String>> spread() {
    SimNode node = realm.nodes.getFirst();
    return new Crier(node.means.peers(), node.membership.roll()).spread();
  }

  /** Takes a line such as {@code mute Bob 1h spam}. */
  ActionResult run(Player player, String line) {
    String[] parts = (line + " ").split(" ", 2);
    return commons.act(
        player,
        Action.newBuilder()
            .setCommand(Command.newBuilder().setName(parts[0]).setArguments(parts[1].strip())));
  }

  String succeed(Player player, String line) {
    ActionResult result = run(player, line);
    assertThat(result.getVerdict()).as(result.getMessage()).isEqualTo(Verdict.ACCEPTED);
    return result.getMessage();
  }

  /** Oldest first, each as {@code Ada gm mute Bob done}, and without the giving of roles. */
  List<String> log() {
    return entries().stream()
        .filter(it -> !it.deed().equals("role"))
        .map(it -> String.join(" ", it.by(), it.role(), it.deed(), it.whom(), it.outcome()))
        .toList();
  }

  List<StaffLog.Entry> entries() {
    return STORE.log().list(StaffLog.Filter.ALL, Window.newest(500)).rows().reversed();
  }

  static List<Mute> mutes(Player player) {
    return Commons.told(player, Envelope::hasMute, Envelope::getMute);
  }

  static List<String> notices(Player player) {
    return Commons.told(player, Envelope::hasChatLine, Envelope::getChatLine).stream()
        .filter(line -> line.getChannel().equals("notice"))
        .map(ChatLine::getText)
        .toList();
  }
}
