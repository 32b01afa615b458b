package dev.throng.server.social;

import dev.throng.engine.Game;
import dev.throng.engine.remote.Bulletin;
import dev.throng.engine.rules.Rulebook;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.wire.Frames;
import dev.throng.server.cluster.Means;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Sighting.State;
import dev.throng.server.zone.ZoneId;
import io.micrometer.core.instrument.Gauge;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One node's share of social life: its guests, and the features that serve them. */
public final class Society {
  /** Every guest is read again in this time, in case a notice of a change was lost. */
  public static final int SWEEP_MS = 60_000;

  /** A zone that has just arrived has better things to do than to read its players. */
  public static final int HUSH_MS = 1_500;

  /** More arrivals than this between two ticks share their queries. */
  static final int CROWD = 16;

  private static final Logger LOG = LoggerFactory.getLogger(Society.class);
  private static final int SURVEY_EVERY_MS = 2_000;
  private static final long LINE_IDS = 1L << 53;

  /** What a feature stores of these characters has changed. */
  record Change(String peer, String feature, List<Long> characters) {}

  private static final Peers.Topic<Change> CHANGES = new Peers.Topic<>("social", Change.class);

  private final Means means;
  private final Executor thread;
  private final RandomGenerator random;
  private final Census census;
  private final Gazette gazette;
  private final Turns turns;
  private final Mutes mutes = new Mutes();
  private final Bars bars = new Bars();
  private final List<Feature> features = new ArrayList<>();
  private final Map<String, Reader> readers = new LinkedHashMap<>();
  private final Map<Long, Guest> guests = new LinkedHashMap<>();

  /** Those who have come with a zone, and when each is to be read. */
  private final Map<Guest, Long> hushed = new LinkedHashMap<>();

  /** Those who have come in a crowd, and are read together at the next tick. */
  private final Set<Guest> gathered = new LinkedHashSet<>();

  /** Since the last tick, and between the two before. */
  private int arrivals;

  private int earlierArrivals;
  private Game game;
  private long surveyAtMs;
  private long surveys;

  /** It has no features until they are {@link #add}ed, which must come before the first guest. */
  public Society(Means means, Executor thread, RandomGenerator random) {
    this.means = means;
    this.thread = thread;
    this.random = random;
    game = means.game().get();
    census = new Census(id -> tell(feature -> feature.sighted(id)));
    gazette = new Gazette(census, means.peers(), thread, means.work(), this::nowMs);
    turns = new Turns(this);
    means.peers().hear(CHANGES, change -> thread.execute(() -> heed(change)));
    Gauge.builder("throng.social.census", census::size).register(means.meters());
  }

  public <F extends Feature> F add(F feature) {
    features.add(feature);
    readers.put(feature.name(), new Reader(this, feature));
    turns.assign(feature);
    return feature;
  }

  // What sessions call.

  /** The character's earlier stay here must have left. */
  public Guest arrive(Sighting who, int entityId, boolean moved, Berth berth) {
    // Its world has the last word on that, but must not be awaited in plain view.
    boolean hidden = census.findEvenHidden(who.characterId()).filter(Sighting::hidden).isPresent();
    var guest = new Guest(who.hiding(hidden), entityId, moved, nowMs(), berth);
    guests.put(guest.characterId, guest);
    guest.unread.addAll(features);
    gazette.report(guest.sighting);
    tell(feature -> feature.arrived(guest));
    if (moved) {
      hushed.put(guest, nowMs() + HUSH_MS);
    } else if (Math.max(++arrivals, earlierArrivals) > CROWD) {
      gathered.add(guest);
    } else {
      readAll(guest);
    }
    return guest;
  }

  /** One who is {@code expected} is on its way to another zone or node. */
  public void leave(Guest guest, boolean expected) {
    guest.left = true;
    guests.remove(guest.characterId, guest);
    hushed.remove(guest);
    gathered.remove(guest);
    turns.forget(guest);
    readers.values().forEach(reader -> reader.forget(guest));
    tell(feature -> feature.left(guest));
    gazette.report(guest.sighting.in(expected ? State.TRAVELLING : State.GONE));
  }

  /** Takes an action, and says so, if it is a feature's. */
  public boolean takes(Guest guest, Action action) {
    if (turns.takes(action)) {
      turns.add(guest, action);
    }
    return turns.takes(action);
  }

  /** Checks one that is bound for the zone. */
  public Checked<Action> screen(Guest guest, Action action) {
    Checked<Action> checked = new Checked.Passed<>(action);
    for (Feature feature : features) {
      checked = checked.and(passed -> feature.screen(guest, passed));
    }
    return checked;
  }

  /** Completes once the action that is under way for a guest, if any, has been answered. */
  public CompletableFuture<?> running(Guest guest) {
    return turns.running(guest);
  }

  /** The actions that a guest takes along when its zone moves. */
  public List<Action> waiting(Guest guest) {
    return turns.waiting(guest);
  }

  public void hear(ZoneId from, Bulletin bulletin) {
    tell(feature -> feature.hear(from, bulletin));
  }

  @SuppressWarnings("ReferenceEquality") // A reload replaces the game.
  public void tick() {
    long nowMs = nowMs();
    if (game != means.game().get()) {
      game = means.game().get();
      tell(Feature::reloaded);
    }
    hushed.entrySet().stream()
        .takeWhile(entry -> entry.getValue() <= nowMs)
        .map(Map.Entry::getKey)
        .toList()
        .forEach(this::readAll);
    gathered.forEach(this::readAll);
    gathered.clear();
    earlierArrivals = arrivals;
    arrivals = 0;
    if (nowMs >= surveyAtMs) {
      surveyAtMs = nowMs + SURVEY_EVERY_MS;
      survey();
    }
    gazette.tick();
    readers.values().forEach(Reader::advance);
    turns.tick();
    tell(feature -> feature.tick(nowMs));
  }

  // What features call.

  /** Has a feature read characters again, on every node. It completes once this node has tried. */
  public CompletableFuture<Void> reread(Feature feature, Collection<Long> characters) {
    var change = new Change(means.peers().self(), feature.name(), List.copyOf(characters));
    means.peers().announce(CHANGES, change);
    return rereadHere(feature.name(), characters);
  }

  /** The same from a process that has no society, such as an api node. */
  public static void reread(Peers peers, String feature, Collection<Long> characters) {
    peers.announce(CHANGES, new Change("", feature, List.copyOf(characters)));
  }

  /** Tells the features that a guest's {@link Standing} has changed. */
  public void restate(Guest guest) {
    if (guest.settled && !guest.left) {
      tell(feature -> feature.restated(guest));
    }
  }

  /** Has every node's {@link Census} pass a guest over, or find it again. */
  public void conceal(Guest guest, boolean hidden) {
    if (!guest.left && guest.sighting.hidden() != hidden) {
      guest.sighting = guest.sighting.hiding(hidden);
      gazette.report(guest.sighting);
    }
  }

  /** Does something that blocks, and completes on the network thread. */
  public <T> CompletableFuture<T> aside(Supplier<T> work) {
    var result = new CompletableFuture<T>();
    var _ =
        CompletableFuture.supplyAsync(work, means.work())
            .whenCompleteAsync(
                (value, failure) -> {
                  if (failure == null) {
                    result.complete(value);
                  } else {
                    result.completeExceptionally(failure);
                  }
                },
                thread);
    return result;
  }

  /** Shows one player a line from the game, which is kept nowhere. */
  public void notify(Guest guest, String text) {
    var line = newLine("notice").setSource(ChatLine.Source.GAME).setText(text);
    guest.berth.offer(Frames.encode(Envelope.newBuilder().setChatLine(line).build()));
  }

  public ChatLine.Builder newLine(String channel) {
    return ChatLine.newBuilder()
        .setId(random.nextLong(1, LINE_IDS))
        .setChannel(channel)
        .setSentMs(wallMs());
  }

  /** On this node. It may not have settled. */
  public @Nullable Guest guest(long characterId) {
    return guests.get(characterId);
  }

  public Collection<Guest> guests() {
    return Collections.unmodifiableCollection(guests.values());
  }

  public List<Verb> verbs() {
    return features.stream().flatMap(feature -> feature.verbs().stream()).toList();
  }

  /** The other zone nodes that have been heard from lately, as {@link Peers} knows them. */
  public List<String> neighbours() {
    return gazette.others();
  }

  public Census census() {
    return census;
  }

  public Mutes mutes() {
    return mutes;
  }

  public Bars bars() {
    return bars;
  }

  public Means means() {
    return means;
  }

  public Rulebook rules() {
    return means.game().get().rules();
  }

  public Executor thread() {
    return thread;
  }

  /** On a clock that never goes back. */
  public long nowMs() {
    return means.nanos().getAsLong() / 1_000_000;
  }

  /** Since 1970. */
  public long wallMs() {
    return means.wallClock().millis();
  }

  void hasRead(Feature feature, Guest guest) {
    if (guest.unread.remove(feature) && guest.unread.isEmpty() && !guest.left) {
      guest.settled = true;
      tell(each -> each.settled(guest));
      turns.advance(guest);
    }
  }

  private void heed(Change change) {
    if (!change.peer().equals(means.peers().self())) {
      var _ = rereadHere(change.feature(), change.characters());
    }
  }

  /** As {@link #reread}, on this node alone. */
  public CompletableFuture<Void> rereadHere(String feature, Collection<Long> characters) {
    Reader reader = readers.get(feature);
    return CompletableFuture.allOf(
        characters.stream()
            .map(guests::get)
            .flatMap(
                guest ->
                    reader == null || guest == null
                        ? Stream.empty()
                        : Stream.of(reread(reader, guest)))
            .toArray(CompletableFuture[]::new));
  }

  private static CompletableFuture<Void> reread(Reader reader, Guest guest) {
    CompletableFuture<Void> read = reader.read(guest);
    guest.reread = guest.reread.isDone() ? read : CompletableFuture.allOf(guest.reread, read);
    return read;
  }

  private void readAll(Guest guest) {
    hushed.remove(guest);
    for (Reader reader : readers.values()) {
      var _ = reader.read(guest);
    }
  }

  /** Reports new levels, and has those read again whose turn it is. */
  private void survey() {
    long turn = surveys++;
    for (Guest guest : List.copyOf(guests.values())) {
      int level = guest.berth.figure().map(Berth.Figure::level).orElse(guest.sighting.level());
      if (level != guest.sighting.level()) {
        guest.sighting = guest.sighting.at(level);
        gazette.report(guest.sighting);
      }
      if (guest.settled && (guest.characterId + turn) % (SWEEP_MS / SURVEY_EVERY_MS) == 0) {
        readAll(guest);
      }
    }
  }

  /** A fault in one feature must not keep a session from ending, or stop the others. */
  private void tell(Consumer<Feature> news) {
    for (Feature feature : features) {
      try {
        news.accept(feature);
      } catch (RuntimeException e) {
        LOG.error("Social life has a fault in {}", feature.name(), e);
      }
    }
  }
}
