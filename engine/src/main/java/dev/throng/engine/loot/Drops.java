package dev.throng.engine.loot;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.PickUp;
import dev.throng.protocol.movement.Position;
import org.jspecify.annotations.Nullable;

/** The loot that lies on the ground. */
public final class Drops implements Part {
  public Drops(Stage stage, Books books, Showcase showcase, Story story) {}

  @Override
  public String name() {
    return "loot";
  }

  public Ruling pickUp(Request request, PickUp action) {
    throw new UnsupportedOperationException();
  }

  public void advance() {}

  /** Lays goods on the ground. With an owner, nobody else sees them. */
  public void drop(Position at, String goods, long count, @Nullable Actor owner) {}
}
