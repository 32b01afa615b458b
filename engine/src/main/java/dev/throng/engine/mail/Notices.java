package dev.throng.engine.mail;

import dev.throng.engine.Actor;
import dev.throng.engine.Input;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.MailReply;
import dev.throng.engine.ledger.Books;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.MailNotice;
import dev.throng.protocol.message.Notice;

/** Follows how many letters players have, and tells them. */
final class Notices {
  private static final String OVERFLOWING =
      "Your mailbox overflows. Delete some letters, or you may miss rewards.";

  private final Stage stage;
  private final Books books;

  Notices(Stage stage, Books books) {
    this.stage = stage;
    this.books = books;
  }

  void welcome(Actor player, Desk desk) {
    if (desk.unread > 0) {
      tell(player, desk, false);
    }
    warnOfOverflow(player);
  }

  void changed(Actor player, Desk desk, Input.MailChanged change) {
    desk.noticed = true;
    if (change.arrived()) {
      books.mailbox(player).add(Math.max(1, change.unread() - desk.unread));
      desk.unread = change.unread();
      tell(player, desk, true);
      warnOfOverflow(player);
    } else {
      setUnread(player, desk, change.unread());
    }
  }

  /** Takes a page's counts, unless a notice may have overtaken them. */
  void counted(Actor player, Desk desk, MailReply.Page page) {
    if (!desk.noticed) {
      books.mailbox(player).counted(page.total());
      setUnread(player, desk, page.unread());
    }
  }

  void setUnread(Actor player, Desk desk, int unread) {
    if (unread != desk.unread) {
      desk.unread = unread;
      tell(player, desk, false);
    }
  }

  private void warnOfOverflow(Actor player) {
    if (books.mailbox(player).overflows()) {
      stage.tallies().count("mail.mailboxes.overflows");
      Notice.Builder notice = Notice.newBuilder().setText(OVERFLOWING);
      stage.tell(player, Envelope.newBuilder().setNotice(notice).build());
    }
  }

  private void tell(Actor player, Desk desk, boolean arrived) {
    MailNotice.Builder notice = MailNotice.newBuilder().setUnread(desk.unread).setArrived(arrived);
    stage.tell(player, Envelope.newBuilder().setMailNotice(notice).build());
  }
}
