package dev.throng.engine.variables;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.engine.Actor;
import dev.throng.engine.Output;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.rules.Property;
import dev.throng.engine.rules.Property.Visibility;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.OwnProperties;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The game's own values: properties, and the variables of entities and of the zone. */
public final class Variables implements Part {
  /** Of what is stored. */
  static final int VERSION = 1;

  private static final int SAVE_TICKS = 5 * TICKS_PER_SECOND;

  private final transient Stage stage;

  /** Only those who have been given a value have any. */
  private final Slots<Holdings> holdings = new Slots<>();

  private final Table zone = new Table();
  private final AccountVariables accounts = new AccountVariables();

  /** When objects reset, by name. They are stored beside the zone's variables. */
  private final SortedMap<String, Long> resetsAtMs = new TreeMap<>();

  private boolean zoneUnsaved;
  private long saveFromTick;
  private boolean closing;

  /** Whether clients may hold properties, which a reload that leaves none must take back. */
  private boolean anyTold;

  private transient List<Property> shownToAll = List.of();
  private transient List<Property> shownToOwner = List.of();
  private final transient Set<Actor> toTell = new LinkedHashSet<>();

  public Variables(Stage stage) {
    this.stage = stage;
  }

  @Override
  public String name() {
    return "variables";
  }

  @Override
  public void rewire() {
    shownToOwner = declared().stream().filter(p -> p.visibility() != Visibility.SERVER).toList();
    shownToAll = shownToOwner.stream().filter(p -> p.visibility() == Visibility.PUBLIC).toList();
  }

  @Override
  public void reloaded() {
    for (Actor actor : stage.actors()) {
      Holdings held = holdings.get(actor.id());
      if (held != null && actor.isPlayer() && held.reconcile(declared())) {
        actor.touch();
      }
    }
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    if (!saved.fields().isEmpty()) {
      holdings.put(actor, Holdings.load(saved, declared()));
    }
  }

  @Override
  public void greet(Actor player) {
    anyTold |= !shownToOwner.isEmpty();
    if (anyTold) {
      tell(player);
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    Holdings held = holdings.get(player.id());
    return held == null ? Map.of() : held.save();
  }

  @Override
  public void dismiss(Actor actor) {
    holdings.remove(actor);
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    for (Property property : shownToAll) {
      descriptor.putProperties(property.id(), Scalars.toWire(property(actor, property)));
    }
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return holdings.get(actor.id());
  }

  @Override
  public void report() {
    toTell.forEach(this::tell);
    toTell.clear();
    if (zoneUnsaved && (closing || stage.now() >= saveFromTick)) {
      zoneUnsaved = false;
      saveFromTick = stage.now() + SAVE_TICKS;
      Map<String, ?> all =
          Map.of("version", VERSION, "variables", zone.values(), "resets", resetsAtMs);
      stage.output(new Output.SaveVariables(Stored.of(all)));
    }
  }

  public AccountVariables accounts() {
    return accounts;
  }

  public void restore(Stored zoneVariables) {
    zone.load(zoneVariables.table("variables"));
    zoneVariables
        .table("resets")
        .fields()
        .forEach(
            (object, at) -> {
              if (at instanceof Number epochMs) {
                resetsAtMs.put(object, epochMs.longValue());
              }
            });
  }

  /** From now on, each change is saved at once. */
  public void close() {
    closing = true;
  }

  public Object property(Actor actor, Property property) {
    Holdings held = holdings.get(actor.id());
    return held == null ? property.initialValue() : held.get(property);
  }

  /** A property as a number, for a condition. A flag is 0 or 1, and so is text: 0 if empty. */
  public double amount(Actor actor, String property) {
    return switch (property(actor, declared(property))) {
      case Number number -> number.doubleValue();
      case Boolean flag -> flag ? 1 : 0;
      case Object text -> text.equals("") ? 0 : 1;
    };
  }

  /** Adds to a number, up to its limit. A flag is set by more than 0 and cleared by less. */
  public void add(Actor actor, String id, double amount) {
    Property property = declared(id);
    double sum = Math.clamp(amount(actor, id) + amount, -Scalars.MOST, Scalars.MOST);
    switch (property.type()) {
      case INTEGER -> set(actor, property, Math.round(sum));
      case NUMBER -> set(actor, property, sum);
      case FLAG -> set(actor, property, amount == 0 ? property(actor, property) : amount > 0);
      case TEXT -> {}
    }
  }

  /** When an object is to reset, as this run of the zone or an earlier one has noted. */
  public OptionalLong resetAtMs(String object) {
    Long atMs = resetsAtMs.get(object);
    return atMs == null ? OptionalLong.empty() : OptionalLong.of(atMs);
  }

  public void noteReset(String object, long atMs) {
    zoneUnsaved |= !Objects.equals(resetsAtMs.put(object, atMs), atMs);
  }

  public void forgetReset(String object) {
    zoneUnsaved |= resetsAtMs.remove(object) != null;
  }

  @Nullable Table tableOf(@Nullable Actor owner) {
    if (owner == null) {
      return zone;
    }
    Holdings held = holdings.get(owner.id());
    return held == null ? null : held.variables;
  }

  void set(@Nullable Actor owner, String variable, @Nullable Object value) {
    if (owner == null) {
      zoneUnsaved |= zone.put(variable, value);
    } else if (holdingsOf(owner).variables.put(variable, value)) {
      owner.touch();
    }
  }

  void set(Actor owner, Property property, Object value) {
    boolean changed = !value.equals(property(owner, property));
    // Even the initial value is kept once it is set, since the rules may change theirs.
    boolean store = property.saved() && owner.isPlayer();
    holdingsOf(owner).set(property, value, store);
    if (store) {
      owner.touch();
    }
    if (changed && property.visibility() == Visibility.PUBLIC) {
      owner.redescribe();
    }
    if (changed && property.visibility() != Visibility.SERVER && owner.isPlayer()) {
      toTell.add(owner);
    }
  }

  private Holdings holdingsOf(Actor actor) {
    if (holdings.get(actor.id()) == null) {
      holdings.put(actor, new Holdings());
    }
    return holdings.of(actor);
  }

  private void tell(Actor player) {
    OwnProperties.Builder own = OwnProperties.newBuilder();
    for (Property property : shownToOwner) {
      own.putProperties(property.id(), Scalars.toWire(property(player, property)));
    }
    stage.tell(player, Envelope.newBuilder().setOwnProperties(own).build());
  }

  private Collection<Property> declared() {
    return stage.rules().properties().values();
  }

  private Property declared(String id) {
    return Objects.requireNonNull(stage.rules().properties().get(id), id);
  }
}
