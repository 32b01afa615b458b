package dev.throng.engine.guild;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.EntityDescriptor;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which guild each player is in. It saves nothing, since it is told after each entry. */
public final class Guilds implements Part {
  /** Whether a player meets what the rules ask of a guild's founder. */
  public record MayFound() implements Question<Boolean> {}

  private final Slots<Membership> memberships = new Slots<>();

  private final transient Stage stage;
  private final transient Story story;

  public Guilds(Stage stage, Story story) {
    this.stage = stage;
    this.story = story;
  }

  @Override
  public String name() {
    return "guild";
  }

  /** It may be a moment out of date, so whatever matters is checked again in the database. */
  public Membership of(Actor actor) {
    return Objects.requireNonNullElse(memberships.get(actor.id()), Membership.NONE);
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    return switch (question) {
      case Membership membership -> learn(player, membership);
      case MayFound _ -> story.holds(player, stage.rules().guilds().requires());
      default -> null;
    };
  }

  @Override
  public void dismiss(Actor actor) {
    memberships.remove(actor);
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    descriptor.setGuild(of(actor).name());
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return memberships.get(actor.id());
  }

  private boolean learn(Actor player, Membership now) {
    Membership before = of(player);
    if (now.equals(before)) {
      return false;
    }
    memberships.put(player, now);
    if (!now.name().equals(before.name())) {
      player.redescribe();
    }
    stage.post(new Happening.GuildChanged(player));
    return true;
  }
}
