package dev.throng.cli.soak.crowd;

import static dev.throng.cli.soak.crowd.Fate.ACKNOWLEDGED;
import static dev.throng.cli.soak.crowd.Fate.REFUSED;
import static dev.throng.cli.soak.crowd.Fate.UNANSWERED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.client.play.Stack;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ann has been told that she has a sword and 10 gold. */
class MemoryTests {
  private static final Stack SWORD = sword(71, 5);

  private final Set<Long> idsEverSeen = new HashSet<>();
  private final Memory memory = new Memory(idsEverSeen);

  @BeforeEach
  void loot() {
    memory.see("Ann", SWORD);
    memory.note(new Tally().add("Ann", "sword", 1), ACKNOWLEDGED);
    memory.note(gold("Ann", 10), ACKNOWLEDGED);
  }

  @Test
  void unansweredTradeMayBeAbsent() {
    memory.note(tradeAllToBen(), UNANSWERED);

    assertThat(faults(gold("Ann", 10).add("Ann", SWORD, 1))).isEmpty();
  }

  @Test
  void unansweredTradeMayBeThere() {
    memory.note(tradeAllToBen(), UNANSWERED);

    Memory.Verdict verdict = memory.compare(gold("Ben", 10).add("Ben", SWORD, 1));

    assertThat(verdict.surplus().counts()).isEmpty();
    assertThat(verdict.applied()).isEqualTo(1);
  }

  @Test
  void halfATradeIsAFaultThoughEverythingIsSomewhere() {
    memory.note(tradeAllToBen(), UNANSWERED);

    assertThat(faults(gold("Ann", 10).add("Ben", SWORD, 1))).isNotEmpty();
  }

  @Test
  void acknowledgedTradeMustBeThere() {
    memory.note(tradeAllToBen(), ACKNOWLEDGED);

    assertThat(faults(gold("Ann", 10).add("Ann", SWORD, 1)))
        .contains("-1 sword #71 in Ben", "-10 gold in Ben");
  }

  @Test
  void refusedOperationMustNotBe() {
    memory.note(gold("Ann", 3), REFUSED);

    assertThat(faults(gold("Ann", 13).add("Ann", SWORD, 1))).containsExactly("3 gold in Ann");
  }

  @Test
  void unansweredOperationIsNoExcuseForTwo() {
    memory.note(gold("Ann", 3), UNANSWERED);

    assertThat(faults(gold("Ann", 16).add("Ann", SWORD, 1))).containsExactly("3 gold in Ann");
  }

  @Test
  void operationThatWasFoundAbsentMayNotTurnUpLater() {
    memory.note(gold("Ann", 3), UNANSWERED);
    assertThat(faults(gold("Ann", 10).add("Ann", SWORD, 1))).isEmpty();

    assertThat(faults(gold("Ann", 13).add("Ann", SWORD, 1))).containsExactly("3 gold in Ann");
    assertThat(faults(gold("Ann", 13).add("Ann", SWORD, 1))).as("counted once").isEmpty();
  }

  @Test
  void unansweredPickupExplainsOneNewItemAndNoMore() {
    memory.note(new Tally().add("Ann", "sword", 1), UNANSWERED);
    Tally found = gold("Ann", 10);
    for (Stack stack : List.of(SWORD, sword(72, 1), sword(73, 1))) {
      memory.see("Ann", stack);
      found.add("Ann", stack, 1);
    }

    assertThat(faults(found)).containsExactly("1 sword in Ann");
  }

  @Test
  void itemThatWasShownMustBeThereThoughItsPickupWasNeverAnswered() {
    memory.note(new Tally().add("Ann", "sword", 1), UNANSWERED);
    memory.see("Ann", sword(72, 1));

    assertThat(faults(gold("Ann", 10).add("Ann", SWORD, 1))).containsExactly("-1 sword #72 in Ann");
  }

  @Test
  void idThatAnotherPairHasSeenIsNotNew() {
    var other = new Memory(idsEverSeen);
    other.note(new Tally().add("Cy", "sword", 1), ACKNOWLEDGED);
    other.see("Cy", SWORD);

    assertThat(other.compare(new Tally().add("Cy", SWORD, 1)).surplus().counts())
        .containsEntry(Tally.Thing.of("Cy", SWORD), 1L);
  }

  @Test
  void itemWithOtherRollsIsNotTheSameItem() {
    assertThat(faults(gold("Ann", 10).add("Ann", sword(71, 6), 1))).hasSize(2);
  }

  private List<String> faults(Tally found) {
    return memory.compare(found).surplus().counts().entrySet().stream()
        .map(fault -> fault.getValue() + " " + fault.getKey().describe())
        .toList();
  }

  private static Tally tradeAllToBen() {
    return new Tally().move("Ann", "Ben", List.of(SWORD), Map.of("gold", 10L));
  }

  private static Tally gold(String place, long amount) {
    return new Tally().add(place, "gold", amount);
  }

  private static Stack sword(long id, double might) {
    return new Stack("sword", 1, false, id, Map.of("might", might), 0, 0, Map.of());
  }
}
