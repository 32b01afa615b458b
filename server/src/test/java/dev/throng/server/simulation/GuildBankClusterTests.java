package dev.throng.server.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Game;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.GuildAction;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ada leads a guild from the town, and Bo is its member in the harbour, on another node. */
class GuildBankClusterTests {
  private static final String RULES =
      """
      version: 1
      guilds:
        ranks: [{name: Leader}, {name: Officer, permissions: [deposit, withdraw], itemsADay: 99}]
      """;

  private static Game game;

  private final Commons commons = new Commons(game, 1, 2);
  private final TestRealm realm = commons.realm;
  private Player ada;
  private Player bo;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    game = Isles.gameIn(folder, Map.of("rules/guilds.yaml", RULES));
  }

  @BeforeEach
  void found() {
    ada = commons.inTown("Ada");
    bo = commons.inHarbour("Bo");
    commons.succeed(ada, deed(GuildAction.Deed.CREATE, "Foxes"));
    commons.succeed(ada, deed(GuildAction.Deed.INVITE, "Bo"));
    commons.succeed(bo, deed(GuildAction.Deed.ACCEPT, "Foxes"));
    assertThat(ada.node()).isNotSameAs(bo.node());
  }

  @AfterEach
  void audit() {
    realm.store.vault.audit();
  }

  @Test
  void oneOfTwoOnTwoNodesGetsTheLastPieAndBothSeeItGo() {
    commons.succeed(bo, Banking.opening(0));
    commons.succeed(ada, depositingAPie(ada));
    realm.run(1.5);
    assertThat(Banking.shown(bo).getLast().getItemsCount()).as("unasked").isOne();

    var answers = Stream.of(ada, bo).map(it -> it.desk.act(Banking.withdrawing(0))).toList();
    realm.run(2);

    assertThat(answers)
        .map(it -> it.resultNow().code())
        .containsExactlyInAnyOrder("ACCEPTED", "CHANGED");
    assertThat(Isles.pies(ada) + Isles.pies(bo)).isEqualTo(18);
    assertThat(List.of(ada, bo)).allMatch(it -> Banking.shown(it).getLast().getItemsCount() == 0);
  }

  @Test
  void oneWhoIsKickedOnAnotherNodeSeesAndGetsNoMore() {
    commons.succeed(ada, depositingAPie(ada));
    commons.succeed(bo, Banking.opening(0));

    commons.succeed(ada, deed(GuildAction.Deed.KICK, "Bo"));
    commons.succeed(ada, depositingAPie(ada));
    realm.run(2);

    assertThat(commons.act(bo, Banking.withdrawing(0)).getMessage())
        .isEqualTo("You are in no guild.");
    assertThat(Banking.shown(bo)).hasSize(1);
  }

  /** The store is slow, so that a question or a commit is on its way whenever the zone stops. */
  @ParameterizedTest(name = "{0} ms into a burst")
  @ValueSource(ints = {0, 100, 200})
  void burstIsDoneOnceThroughALiveMoveAndTheBankStaysOpen(int delayMs) {
    realm.store.commitMs = 150;
    var answers = IntStream.range(0, 8).mapToObj(_ -> ada.desk.act(depositingAPie(ada))).toList();
    realm.run(delayMs / 1_000.0);

    var _ = ada.node().moves.drainToStop(Duration.ofSeconds(10));
    realm.run(6);

    assertThat(ada.node()).isSameAs(bo.node());
    assertThat(answers).allMatch(it -> it.resultNow().accepted());
    assertThat(Isles.pies(ada)).isOne();
    commons.succeed(bo, Banking.withdrawing(0));
    realm.run(1.5);
    assertThat(Banking.shown(ada).getLast().getItems(0).getStack().getCount()).isEqualTo(7);
  }

  private static Action.Builder depositingAPie(Player player) {
    return Banking.depositing(Bazaar.belongings(player).find("pie").orElseThrow().some(1));
  }

  private static Action.Builder deed(GuildAction.Deed deed, String name) {
    return Action.newBuilder().setGuild(GuildAction.newBuilder().setDeed(deed).setName(name));
  }
}
