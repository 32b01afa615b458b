package dev.throng.engine.chat;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Question;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.rules.Channel;
import dev.throng.engine.story.Story;
import dev.throng.protocol.message.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Keeps which of the rules' channels each player is in, and tells the node when that changes. */
public final class Channels implements Part {
  private static final int VERSION = 1;

  /** Has a player's {@link Seating} posted before the answer, and from then on as it changes. */
  public record Follow() implements Question<Boolean> {}

  /** A player's own wish to be in a channel, or not. */
  public record Tune(String channel, boolean on) implements Question<Ruling> {}

  /** The channels that a player is in or could join. */
  public record Seating(long characterId, List<Seat> seats) implements Bulletin {}

  /**
   * One of them.
   *
   * @param qualified whether the player meets its condition for speaking
   */
  public record Seat(Channel channel, boolean joined, boolean qualified) {}

  /** They are kept apart, since a player's own choice counts only while a channel is optional. */
  private record Choices(SortedMap<String, Boolean> own, SortedMap<String, Boolean> scripted) {}

  private final transient Stage stage;
  private final transient Story story;

  /** Most players have none. */
  private final Slots<Choices> choices = new Slots<>();

  /** For those who are followed, the {@link #gist} of what was last posted. */
  private final Slots<String> posted = new Slots<>();

  private long reviews;
  private transient boolean hasConditions;

  public Channels(Stage stage, Story story) {
    this.stage = stage;
    this.story = story;
  }

  @Override
  public String name() {
    return "channels";
  }

  @Override
  public void rewire() {
    hasConditions = stage.rules().channels().values().stream().anyMatch(Channel::hasConditions);
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    if (!saved.fields().isEmpty()) {
      choices.put(actor, new Choices(flags(saved.table("own")), flags(saved.table("scripted"))));
    }
  }

  @Override
  public void greet(Actor player) {
    if (posted.get(player.id()) != null) {
      post(player, seatsOf(player));
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    Choices made = choices.get(player.id());
    return made == null
        ? Map.of()
        : Map.of("version", VERSION, "own", made.own(), "scripted", made.scripted());
  }

  @Override
  public void dismiss(Actor actor) {
    choices.remove(actor);
    posted.remove(actor);
  }

  @Override
  public @Nullable Object answer(Actor player, Question<?> question) {
    if (question instanceof Follow) {
      post(player, seatsOf(player));
      return true;
    }
    return question instanceof Tune(String channel, boolean on) ? tune(player, channel, on) : null;
  }

  /** A condition may come to hold by any deed, so each player's are looked at once a second. */
  @Override
  public void report() {
    if (hasConditions) {
      for (int id = (int) (reviews++ % TICKS_PER_SECOND);
          id < stage.idLimit();
          id += TICKS_PER_SECOND) {
        Actor actor = stage.actor(id);
        if (actor != null) {
          review(actor);
        }
      }
    }
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return choices.get(actor.id());
  }

  public boolean isIn(Actor player, Channel channel) {
    return wants(player, channel) && story.holds(player, channel.requires());
  }

  /** As a script does, whether or not the channel is optional. */
  public void place(Actor player, String channel, boolean inside) {
    Choices made = toChange(player);
    made.own().remove(channel);
    made.scripted().put(channel, inside);
    review(player);
  }

  private Ruling tune(Actor player, String id, boolean on) {
    Channel channel = stage.rules().channels().get(id);
    if (channel == null && !Channel.RESERVED.contains(id)) {
      return new Ruling.Refused(Verdict.UNKNOWN, "There is no such channel.");
    } else if (channel == null || !channel.optional()) {
      return new Ruling.Refused(
          Verdict.NOT_PERMITTED, "That channel cannot be joined or left at will.");
    } else if (on && !story.holds(player, channel.requires())) {
      return new Ruling.Refused(Verdict.NOT_PERMITTED, channel.refusal());
    }
    toChange(player).own().put(id, on);
    review(player);
    return Ruling.DONE;
  }

  private boolean wants(Actor player, Channel channel) {
    Choices made = choices.get(player.id());
    if (made == null) {
      return channel.joined();
    }
    boolean given = made.scripted().getOrDefault(channel.id(), channel.joined());
    return channel.optional() ? made.own().getOrDefault(channel.id(), given) : given;
  }

  private Choices toChange(Actor player) {
    if (choices.get(player.id()) == null) {
      choices.put(player, new Choices(new TreeMap<>(), new TreeMap<>()));
    }
    player.touch();
    return choices.of(player);
  }

  private void review(Actor actor) {
    String known = posted.get(actor.id());
    if (known != null) {
      List<Seat> seats = seatsOf(actor);
      if (!gist(seats).equals(known)) {
        post(actor, seats);
      }
    }
  }

  private void post(Actor player, List<Seat> seats) {
    posted.put(player, gist(seats));
    stage.output(new Output.Post(new Seating(player.characterId(), seats)));
  }

  private List<Seat> seatsOf(Actor player) {
    var seats = new ArrayList<Seat>();
    for (Channel channel : stage.rules().channels().values()) {
      boolean joined = wants(player, channel);
      boolean free = !channel.hasConditions();
      if ((joined || channel.optional()) && (free || story.holds(player, channel.requires()))) {
        seats.add(
            new Seat(channel, joined, free || story.holds(player, channel.requiresToSpeak())));
      }
    }
    return seats;
  }

  /** It differs if the seats do, under the same rules. */
  private static String gist(List<Seat> seats) {
    var gist = new StringBuilder();
    for (Seat seat : seats) {
      gist.append(seat.channel().id()).append(!seat.joined() ? '?' : seat.qualified() ? '!' : '.');
    }
    return gist.toString();
  }

  private static SortedMap<String, Boolean> flags(Stored table) {
    var flags = new TreeMap<String, Boolean>();
    table
        .fields()
        .forEach(
            (id, value) -> {
              if (value instanceof Boolean flag) {
                flags.put(id, flag);
              }
            });
    return flags;
  }
}
