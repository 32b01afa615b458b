package dev.throng.server.store;

import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;

/** Answers questions about mail, and clears out what has expired. */
final class PostOffice {
  private final Mailboxes mailboxes;
  private final Enquiries.Window<MailReply> window;
  private final Counter expired;

  PostOffice(Mailboxes mailboxes, Enquiries enquiries, MeterRegistry meters) {
    this.mailboxes = mailboxes;
    window = enquiries.window("mail", new MailReply.Unavailable());
    expired = meters.counter("throng.store.mail.expired");
  }

  CompletableFuture<MailReply> ask(long characterId, MailQuery query) {
    return window.ask(characterId, () -> mailboxes.answer(characterId, query));
  }

  /** Deals with every letter that has expired, on the caller's thread. */
  void expire(Instant now) {
    int count;
    do {
      count = mailboxes.expire(now);
      expired.increment(count);
    } while (count > 0);
  }
}
