package dev.throng.content.rehearsal.exchange;

import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.NOT_READY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.engine.Input;
import dev.throng.engine.rules.PartyRules.Loot;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class PartyKillTests extends Crossroads {
  private static final String HUNT =
      RULES.replace("loot: wolf}", "loot: wolf, experience: 31}")
          + "quests: {hunt: {name: Hunt, stages: [{id: slay, text: Slay, kill: wolf}]}}\n";

  private Dealer ann;
  private Dealer bob;
  private Dealer far;
  private Dealer stranger;

  @Test
  void membersWhoAreNearEarnAKillOnceEachAndNobodyElseDoes() {
    gather(Loot.ROUND_ROBIN, "parties: {range: 20}");
    dealers.forEach(dealer -> direct(dealer, player -> player.startQuest("hunt")));

    kill("wolf", ann, stranger);
    rehearsal.tick();
    assertThat(experience()).containsExactly(31L, 31L, 0L, 31L);
    assertThat(dealers)
        .map(dealer -> rehearsal.look(zone -> entity(zone, dealer).hasCompleted("hunt")))
        .containsExactly(true, true, false, true);
    assertThat(bob.sees()).containsExactly("2 pelt", "100 gold");

    kill("wolf", ann, bob, far);
    pass(0.2);
    assertThat(experience()).containsExactly(62L, 62L, 31L, 31L);
    assertThat(bob.drops()).hasSize(4);
  }

  @Test
  void experienceThatIsSplitGoesToNeitherTheHiddenNorThoseWhoHaveLeft() {
    gather(Loot.ROUND_ROBIN, "parties: {splitExperience: true}");
    kill("wolf", ann, stranger);
    pass(0.2);
    assertThat(experience()).containsExactly(11L, 11L, 11L, 31L);

    rehearsal.submit(new Input.Hide(bob.id(), true));
    rehearsal.tour().leaveParty(far.performer);
    kill("wolf", ann);
    pass(0.2);
    assertThat(experience()).containsExactly(42L, 11L, 11L, 31L);
  }

  @Test
  void roundRobinGivesEachMemberWhoIsNearItsTurn() {
    gather(Loot.ROUND_ROBIN, "parties: {range: 20}");
    for (List<Dealer> turn : List.of(List.of(ann, bob), List.of(bob, ann), List.of(ann, bob))) {
      kill("bear", ann);
      pass(GLANCE_SECONDS);
      assertThat(turn.getLast().pickUp("pelt")).isEqualTo(NOT_READY);
      assertThat(turn.getFirst().pickUp("pelt")).isEqualTo(ACCEPTED);
      pass(GLANCE_SECONDS);
    }
    assertThat(ledger("loot")).containsExactly("+3 pelt", "+3 pelt", "+3 pelt");
  }

  @Test
  void freeForAllGoesToOneMemberThoughTwoReachForItAtOnce() {
    gather(Loot.FREE_FOR_ALL, "");
    kill("bear", ann, stranger);
    assertThat(bob.dropOf("pelt").getFreeTick()).isZero();
    assertThat(stranger.pickUp("pelt")).isEqualTo(NOT_READY);

    var first = bob.send(Dealer.picking(bob.dropOf("pelt")));
    var second = ann.send(Dealer.picking(ann.dropOf("pelt")));
    pass(GLANCE_SECONDS);

    assertThat(List.of(first.get(), second.get())).containsExactly(ACCEPTED, Verdict.CHANGED);
    assertThat(ledger("loot")).containsExactly("+3 pelt");
  }

  @Test
  void leaderHasTheLootUnlessItIsAwayOrAStrangerStruckFirst() {
    gather(Loot.LEADER, "parties: {range: 20}");
    kill("bear", bob);
    assertThat(bob.pickUp("pelt")).isEqualTo(NOT_READY);
    assertThat(ann.pickUp("pelt")).isEqualTo(ACCEPTED);
    pass(GLANCE_SECONDS);

    kill("bear", stranger, ann);
    assertThat(ann.pickUp("pelt")).isEqualTo(NOT_READY);
    assertThat(stranger.pickUp("pelt")).isEqualTo(ACCEPTED);

    ann.performer.leave();
    pass(GLANCE_SECONDS);
    kill("bear", bob);
    assertThat(bob.pickUp("pelt")).isEqualTo(ACCEPTED);
  }

  private void gather(Loot loot, String moreRules) {
    start(HUNT + moreRules);
    ann = join("Ann");
    bob = join("Bob");
    far = join("Far", 30, 0);
    stranger = join("Stranger");
    rehearsal.tour().formParty(List.of(ann.performer, bob.performer, far.performer), loot);
  }

  private List<Long> experience() {
    return dealers.stream()
        .map(
            dealer ->
                dealer.performer.heard().stream()
                    .filter(Envelope::hasGrowth)
                    .toList()
                    .getLast()
                    .getGrowth()
                    .getExperience())
        .toList();
  }
}
