package dev.throng.content.rehearsal.exchange;

import static dev.throng.content.rehearsal.exchange.Dealer.letter;
import static dev.throng.content.rehearsal.goods.Shopper.bag;
import static dev.throng.content.rehearsal.goods.Shopper.pick;
import static dev.throng.protocol.message.Verdict.ACCEPTED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.goods.Letter;
import dev.throng.protocol.message.MailPage;
import dev.throng.protocol.message.MailSend;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PagingTests extends Crossroads {
  private static final String WIDEST = "🐺";

  @Test
  void shortLettersComeTenToAPageNewestFirst() {
    start(RULES);
    Dealer bob = join("Bob");
    for (int i = 1; i <= 12; i++) {
      String subject = String.valueOf(i);
      direct(bob, player -> player.mail(subject, "", Map.of()));
    }

    assertThat(bob.list(0).getLettersList()).hasSize(10);
    assertThat(bob.list(10))
        .returns(10, MailPage::getFrom)
        .returns(12, MailPage::getTotal)
        .satisfies(
            page ->
                assertThat(page.getLettersList())
                    .extracting(MailPage.Letter::getSubject)
                    .containsExactly("2", "1"));
  }

  @Test
  void theFullestMailboxWithTheLongestTextComesInSmallParts() {
    start(
        TestGame.withRules(RULES.replace("slots: 6", "slots: 90").replace("sword: 2", "sword: 81"))
            .rebuiltEvery(97));
    Dealer bob = join("Bob");
    IntStream.range(0, 10).forEach(i -> sendTen(join("Writer" + i)));
    bob.relog();
    assertThat(bob.unread()).isEqualTo(Letter.MAILBOX);

    var letters = new ArrayList<MailPage.Letter>();
    while (letters.size() < Letter.MAILBOX) {
      MailPage page = bob.list(letters.size());
      assertThat(page.getSerializedSize()).isBetween(4_000, 17_000);
      letters.addAll(page.getLettersList());
    }

    assertThat(letters).extracting(MailPage.Letter::getId).hasSize(100).doesNotHaveDuplicates();
    assertThat(letters).allMatch(letter -> letter.getItemsCount() == Letter.MOST_STACKS);
  }

  private static void sendTen(Dealer writer) {
    for (int i = 0; i < 10; i++) {
      MailSend.Builder letter =
          letter("Bob")
              .setSubject(WIDEST.repeat(Letter.LONGEST_SUBJECT))
              .setBody(WIDEST.repeat(Letter.LONGEST_BODY));
      for (int slot = 1; slot <= Letter.MOST_STACKS; slot++) {
        letter.addItems(pick(bag(i * Letter.MOST_STACKS + slot), 1));
      }
      assertThat(writer.mail(letter)).isEqualTo(ACCEPTED);
    }
  }
}
