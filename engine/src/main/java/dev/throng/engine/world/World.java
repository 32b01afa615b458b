package dev.throng.engine.world;

import dev.throng.api.Zone;
import dev.throng.engine.Actor;
import dev.throng.engine.Backstage;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import dev.throng.engine.Identity;
import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.Tallies;
import dev.throng.engine.chat.Channels;
import dev.throng.engine.chat.Voices;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.guild.Guilds;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.map.ChunkSource;
import dev.throng.engine.map.ObjectIndex;
import dev.throng.engine.map.Outcome;
import dev.throng.engine.npc.Npcs;
import dev.throng.engine.party.Outings;
import dev.throng.engine.party.Parties;
import dev.throng.engine.physics.Space;
import dev.throng.engine.reach.Outreach;
import dev.throng.engine.script.Scripts;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.staff.Powers;
import dev.throng.engine.state.StateReader;
import dev.throng.engine.state.StateWriter;
import dev.throng.engine.story.Story;
import dev.throng.engine.travel.Travel;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.terrain.ChunkKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One running copy of a map. The same inputs on the same ticks always give the same world. */
public final class World implements AutoCloseable {
  private final Backstage back;
  private final Combat combat;
  private final Parties parties;
  private final Npcs npcs;
  private final Variables variables;
  private final Showcase showcase;
  private final Books books;
  private final Story story;
  private final Guilds guilds;
  private final Economy economy;
  private final Channels channels;
  private final Travel travel;
  private final Powers powers;
  private final Outreach outreach;
  private final Scripts scripts;
  private final Actions actions;
  private final Departures departures;
  private final transient Stage stage;
  private final transient List<Part> parts;
  private final transient Consultations consultations;

  /** A world that will close the hooks. */
  public World(Game game, Hooks hooks, long seed) {
    back = new Backstage(game, seed);
    stage = back.stage();
    combat = new Combat(stage);
    parties = new Parties(stage);
    npcs = new Npcs(stage, combat, parties);
    variables = new Variables(stage);
    showcase = new Showcase(stage);
    books = new Books(stage, showcase);
    story = new Story(stage, combat, variables, books);
    guilds = new Guilds(stage, story);
    economy = new Economy(stage, books, showcase, combat, story, parties);
    channels = new Channels(stage, story);
    travel = new Travel(stage, combat, story, books);
    powers = new Powers(stage, books, travel);
    outreach = new Outreach(stage);
    scripts =
        new Scripts(
            stage,
            combat,
            npcs,
            variables,
            story,
            guilds,
            books,
            economy.drops,
            parties,
            channels,
            travel,
            outreach,
            hooks);
    actions = new Actions(stage, combat, story, scripts, books, economy, travel, back::settle);
    departures = new Departures(stage, combat, books);
    parts =
        Stream.of(
                List.of(showcase, combat, npcs, variables, variables.accounts(), story),
                List.of(guilds, parties, new Outings(stage, story, travel)),
                economy.parts(),
                List.of(channels, new Voices(stage, books, showcase)),
                List.of(scripts, travel, powers, outreach, actions, books))
            .<Part>flatMap(List::stream)
            .toList();
    consultations = new Consultations(stage, parts);
    back.cast(parts);
  }

  public World(Game game) {
    this(game, Hooks.of(game), 0);
  }

  /**
   * Goes on from a {@link #checkpoint} of this game. It makes chunks, so it is not for a tick.
   *
   * @throws StateException if the checkpoint is damaged or from another build
   */
  public static World restore(Game game, Hooks hooks, byte[] checkpoint) {
    return restore(game, hooks, checkpoint, game.map().chunks());
  }

  /** The same, given a quicker source of the map's chunks. */
  public static World restore(Game game, Hooks hooks, byte[] checkpoint, ChunkSource chunks) {
    var world = new World(game, hooks, 0);
    StateReader.readInto(world, checkpoint);
    world.back.rewire(chunks);
    return world;
  }

  /**
   * Runs a tick and adds to the outputs.
   *
   * @param tick later than the last; a server that has stalled skips some
   */
  public void tick(long tick, List<Input> inputs, List<Output> outputs) {
    back.beginTick(tick, outputs);
    back.prefetch(inputs);
    inputs.forEach(this::apply);
    scripts.start();
    back.landArrivals();
    back.settle();
    npcs.think();
    back.move();
    back.settle();
    actions.perform();
    consultations.answerAll();
    powers.advance();
    parties.advance();
    combat.resolve();
    story.advance();
    economy.advance();
    back.settle();
    scripts.fireTimers();
    outreach.advance();
    scripts.hearNews();
    travel.advance();
    departures.advance();
    back.endTick();
  }

  /**
   * Applies the next tick's first inputs now, so that players need not wait for it to hear of their
   * commits. The world ends up as if that tick had been given them, and until then has no
   * checkpoint.
   */
  public void hearEarly(List<Input.Word> words, List<Output> outputs) {
    back.redirect(outputs);
    words.forEach(this::apply);
  }

  /** All of its state, between ticks. */
  public byte[] checkpoint() {
    return StateWriter.write(this);
  }

  public Game game() {
    return stage.game();
  }

  /** Any thread may ask them what they handle. */
  public Hooks hooks() {
    return scripts.hooks();
  }

  public long now() {
    return stage.now();
  }

  /** That of its copy of the realm's variables, which {@link Input.RealmUpdated} starts from. */
  public long realmVersion() {
    return outreach.version();
  }

  /** Every entity's id is below this. */
  public int idLimit() {
    return stage.idLimit();
  }

  public @Nullable Actor actor(int entityId) {
    return stage.actor(entityId);
  }

  /** What everyone may know of someone. It holds until {@link Actor#descriptorRevision} changes. */
  public EntityDescriptor describe(Actor actor) {
    Identity identity = actor.identity();
    EntityDescriptor.Builder descriptor =
        EntityDescriptor.newBuilder()
            .setId(actor.id())
            .setName(identity.name())
            .setFamilyName(identity.familyName())
            .setKind(identity.kind())
            .putAllAppearance(identity.appearance())
            .setNpc(!actor.isPlayer())
            .setLevel(actor.level());
    parts.forEach(part -> part.describe(actor, descriptor));
    return descriptor.build();
  }

  /** It holds until {@link Actor#statusRevision} changes. */
  public Status status(Actor actor) {
    return combat.status(actor);
  }

  /** All of one entity's state, by part, for a {@link StatePrinter} or a hash. */
  public Map<String, Object> inspect(Actor actor) {
    var state = new LinkedHashMap<String, Object>();
    state.put("actor", actor);
    for (Part part : parts) {
      Optional.ofNullable(part.inspect(actor)).ifPresent(share -> state.put(part.name(), share));
    }
    return state;
  }

  /** For a rehearsal: has the next tick do what a script could. No recording would hold it. */
  public void direct(Consumer<Zone> deed) {
    scripts.direct(deed);
  }

  /** Reads the world between ticks, as a script would. */
  public <T> T look(Function<Zone, T> reading) {
    return scripts.look(reading);
  }

  /** Rays and overlaps, as things stand after the last tick's moves. Hidden entities are in it. */
  public Space space() {
    return stage.space();
  }

  public ObjectIndex objects() {
    return back.objects();
  }

  public Tallies tallies() {
    return stage.tallies();
  }

  public long diceState() {
    return stage.dice().state();
  }

  /** Those that a restore would make. */
  public List<ChunkKey> loadedChunks() {
    return back.loadedChunks();
  }

  public int activeChunks() {
    return back.activeChunks();
  }

  /** How many chunks are wanted and do not fit the map's limit. */
  public int refusedChunks() {
    return back.refusedChunks();
  }

  @Override
  public void close() {
    scripts.close();
  }

  private void apply(Input input) {
    switch (input) {
      case Input.Committed committed -> {
        books.committed(committed);
        outreach.committed(committed);
        back.apply(committed);
      }
      case Input.Basic basic -> back.apply(basic);
      case Input.Refused refused -> {
        books.refused(refused);
        outreach.refused(refused);
      }
      case Input.Remote remote -> outreach.apply(remote);
      case Input.MailAnswered answered -> economy.mail.answered(answered);
      case Input.BankAnswered answered -> economy.treasury.answered(answered);
      case Input.MailChanged changed -> economy.mail.changed(changed);
      case Input.Consult consult -> consultations.add(consult);
      case Input.Act act -> actions.add(act);
      case Input.Leave(int entityId) -> {
        travel.quit(entityId);
        departures.add(entityId);
      }
      case Input.Depart(int entityId) -> {
        travel.depart(entityId);
        departures.addTraveller(entityId);
      }
      case Input.Stay stay -> travel.stay(stay);
      case Input.PathFound found -> npcs.pathFound(found);
      case Input.RestoreVariables(Stored stored) -> variables.restore(stored);
      case Input.SkipCall skip -> scripts.skip(skip);
      case Input.Closing _ -> {
        departures.close();
        variables.close();
      }
      case Input.Reload(long request, Game game, Hooks hooks) -> {
        Hooks old = scripts.replace(hooks);
        if (!old.equals(hooks)) {
          stage.output(new Output.Retired(old));
        }
        back.reload(game);
        stage.output(new Output.Answer(request, Outcome.DONE));
      }
    }
  }
}
