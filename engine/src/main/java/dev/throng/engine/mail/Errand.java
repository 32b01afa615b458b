package dev.throng.engine.mail;

import dev.throng.engine.goods.MailQuery;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailSend;

/** Something to do that starts with a question to the store. */
sealed interface Errand {
  MailQuery query();

  record Listing(int from) implements Errand {
    static final int MOST_LETTERS = 10;

    @Override
    public MailQuery query() {
      return new MailQuery.Page(from, MOST_LETTERS);
    }
  }

  record Sending(MailSend letter) implements Errand {
    @Override
    public MailQuery query() {
      return new MailQuery.Recipient(letter.getTo());
    }
  }

  record Handling(long letter, MailHandle.Deed deed) implements Errand {
    @Override
    public MailQuery query() {
      return new MailQuery.One(letter);
    }
  }

  /** The zone's own, when it cannot tell how many letters are unread. */
  record Counting() implements Errand {
    @Override
    public MailQuery query() {
      return new MailQuery.Page(0, 1);
    }
  }
}
