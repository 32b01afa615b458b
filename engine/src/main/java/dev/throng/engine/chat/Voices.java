package dev.throng.engine.chat;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Stage;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Picks;
import dev.throng.engine.showcase.Showcase;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Pick;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Vouches for what only the world knows of a line that a player is about to say. */
public final class Voices implements Part {
  /** Hearers are found only if it is for those {@code nearby}. */
  public record Speak(boolean nearby, List<Pick> links) implements Question<Vouched> {}

  /**
   * What the world has seen.
   *
   * @param entity the speaker; 0 if it is hidden, or the line is not for those nearby
   * @param links without those that the player does not have
   */
  public record Vouched(int entity, List<Long> hearers, List<ChatLine.Link> links) {
    public static final Vouched NOTHING = new Vouched(0, List.of(), List.of());
  }

  private final Stage stage;
  private final Books books;
  private final Showcase showcase;

  public Voices(Stage stage, Books books, Showcase showcase) {
    this.stage = stage;
    this.books = books;
    this.showcase = showcase;
  }

  @Override
  public String name() {
    return "voices";
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    if (!(question instanceof Speak(boolean nearby, List<Pick> picks))) {
      return null;
    }
    var links = new ArrayList<ChatLine.Link>(picks.size());
    for (Pick pick : picks) {
      Stack stack = find(player, pick);
      if (stack != null) {
        links.add(showcase.link(stack));
      }
    }
    return nearby
        ? new Vouched(player.hidden() ? 0 : player.id(), Earshot.of(stage, player), links)
        : new Vouched(0, List.of(), links);
  }

  /** By the committed view, or a link would show how a try went while it could still be undone. */
  private @Nullable Stack find(Actor player, Pick pick) {
    Slot slot = Picks.slot(pick.getSlot());
    Stack there = slot == null ? null : books.committed(player).at(slot);
    return there != null && Picks.names(pick, there) ? there : null;
  }
}
