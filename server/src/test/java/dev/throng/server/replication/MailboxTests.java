package dev.throng.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MailboxTests {
  private final Mailbox mailbox = new Mailbox();

  @Test
  void inventoryHasALimitOfItsOwn() {
    byte[] part = new byte[16_384];
    mailbox.post(new byte[Mailbox.MOST_BYTES], Mailbox.Kind.NEWS);
    for (int i = 0; i < 384; i++) {
      mailbox.post(part, Mailbox.Kind.INVENTORY);
    }
    assertThat(mailbox.hasOverflowed()).isFalse();

    mailbox.post(part, Mailbox.Kind.INVENTORY);
    assertThat(mailbox.hasOverflowed()).isTrue();
    assertThat(mailbox.take(1, _ -> {})).isZero();
  }

  @Test
  void supersededTradesStillCountForOneWhoNeverReads() {
    byte[] trade = new byte[20_000];
    for (int i = 0; i < Mailbox.MOST_BYTES / Long.BYTES; i++) {
      mailbox.post(trade, Mailbox.Kind.OPEN_TRADE);
      assertThat(i > 1_000 || !mailbox.hasOverflowed()).isTrue();
    }
    assertThat(mailbox.hasOverflowed()).isTrue();
  }
}
