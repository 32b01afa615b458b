package dev.throng.engine.mail;

import dev.throng.engine.Input;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.MailHandle;
import dev.throng.protocol.message.MailList;
import dev.throng.protocol.message.MailSend;

/** What players do with letters. */
public final class Mail implements Part {
  public Mail(Stage stage, Books books, Showcase showcase, Story story) {}

  @Override
  public String name() {
    return "mail";
  }

  public Ruling list(Request request, MailList action) {
    throw new UnsupportedOperationException();
  }

  public Ruling send(Request request, MailSend action) {
    throw new UnsupportedOperationException();
  }

  public Ruling handle(Request request, MailHandle action) {
    throw new UnsupportedOperationException();
  }

  /** It is acted on in {@link #advance}, as no transaction may come among the inputs. */
  public void answered(Input.MailAnswered input) {}

  public void changed(Input.MailChanged input) {}

  public void advance() {}
}
