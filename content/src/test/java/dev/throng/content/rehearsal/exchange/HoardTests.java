package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static dev.throng.protocol.message.Verdict.NO_ROOM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.ScriptException;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.protocol.message.MailHandle;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Letters that nobody can turn away, in a mailbox that is one short of overflowing. */
class HoardTests extends Crossroads {
  private static final String QUESTS =
      """
      quests:
        paid: {name: Paid, stages: [{id: go, text: Go, scripted: true}], reward: {items: {rock: 9}}}
        unpaid: {name: Unpaid, stages: [{id: go, text: Go, scripted: true}]}
      """;

  private Dealer ann;
  private Dealer bob;

  @BeforeEach
  void hoard() {
    start(RULES + QUESTS);
    ann = join("Ann");
    bob = join("Bob");
    direct(
        ann,
        player -> {
          for (int i = 0; i < 999; i++) {
            player.mail("News", "", Map.of());
          }
        });
  }

  @Test
  void whatWouldBringMoreStopsUntilOneIsDeletedAndARelogDoesNotHelp() {
    direct(ann, player -> player.mail("The last", "", Map.of()));
    assertThat(Playtest.notices(ann.performer)).singleElement().asString().contains("mailbox");
    assertOverflows();
    ann.relog();
    assertThat(Playtest.notices(ann.performer)).hasSize(2);
    assertOverflows();

    ann.handle(ann.newest(), MailHandle.Deed.DELETE);
    assertThat(canStart("paid")).isTrue();
    assertThat(ann.mail(letter("Bob", pick(HERBS, 1)))).isEqualTo(ACCEPTED);
  }

  @Test
  void aLetterThatComesBackCountsAndAQuestUnderWayIsStillPaid() {
    direct(ann, player -> player.startQuest("paid"));
    ann.mail(letter("Bob", pick(HERBS, 1)));
    bob.handle(bob.newest(), MailHandle.Deed.RETURN);
    assertThat(ann.mail(letter("Bob", pick(HERBS, 1)))).isEqualTo(NO_ROOM);

    direct(ann, player -> player.advanceQuest("paid", "go"));
    assertThat(ann.list(0).getTotal()).isEqualTo(1_002);
  }

  private void assertOverflows() {
    assertThat(canStart("paid")).isFalse();
    assertThat(canStart("unpaid")).isTrue();
    assertThat(ann.mail(letter("Bob", pick(HERBS, 1)))).isEqualTo(NO_ROOM);
    assertThat(ann.mail(letter("Bob"))).isEqualTo(ACCEPTED);
    var refusals = new ArrayList<String>();
    direct(
        ann,
        player -> {
          try {
            player.mail("One more", "", Map.of());
          } catch (ScriptException e) {
            refusals.add(e.getMessage());
          }
        });
    assertThat(refusals).singleElement().asString().contains("1000 letters");
  }

  private boolean canStart(String quest) {
    return rehearsal.look(zone -> entity(zone, ann).canStartQuest(quest));
  }
}
