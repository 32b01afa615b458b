package dev.throng.engine.script;

import static dev.throng.protocol.movement.MovementRules.TICKS_PER_SECOND;

import dev.throng.api.ScriptException;
import dev.throng.engine.Actor;
import dev.throng.engine.Slots;
import dev.throng.engine.Stage;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.rules.MessageKind;
import dev.throng.engine.rules.MessageKind.Sender;
import dev.throng.engine.variables.Scalars;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GameMessage;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds the game's own messages to their declarations, in both directions. */
final class Messages {
  /** How many more a player could send at a tick. */
  private record Credit(double messages, long atTick) {}

  private final transient Stage stage;
  private final transient Map<Integer, MessageKind> fromClients = new HashMap<>();
  private final Slots<SortedMap<String, Credit>> credits = new Slots<>();

  Messages(Stage stage) {
    this.stage = stage;
  }

  void rewire() {
    fromClients.clear();
    for (MessageKind kind : stage.rules().messages().values()) {
      if (kind.from() != Sender.SERVER) {
        fromClients.put(kind.id(), kind);
      }
    }
  }

  void forget(Actor actor) {
    credits.remove(actor);
  }

  /** Null unless clients may send a message with this id. */
  @Nullable MessageKind fromClient(int id) {
    return fromClients.get(id);
  }

  /** Counts one against a player's rate, unless that would pass it. */
  boolean takeTurn(Actor player, MessageKind kind) {
    if (credits.get(player.id()) == null) {
      credits.put(player, new TreeMap<>());
    }
    Map<String, Credit> byName = credits.of(player);
    Credit last = byName.getOrDefault(kind.name(), new Credit(kind.burst(), stage.now()));
    double earned = (stage.now() - last.atTick()) * kind.perSecond() / TICKS_PER_SECOND;
    double credit = Math.min(kind.burst(), last.messages() + earned);
    if (credit >= 1) {
      byName.put(kind.name(), new Credit(credit - 1, stage.now()));
    }
    return credit >= 1;
  }

  /** Throws {@link ScriptException} if a field does not fit. */
  static Map<String, Object> read(MessageKind kind, GameMessage message) {
    var given = new LinkedHashMap<String, @Nullable Object>();
    message.getFieldsMap().forEach((name, value) -> given.put(name, Scalars.fromWire(value)));
    return Collections.unmodifiableMap(check(kind, given));
  }

  /** Throws {@link ScriptException} if the server may not send it, or a field does not fit. */
  Envelope write(String name, @Nullable Map<String, Object> fields) {
    MessageKind kind = Names.find("message", name, stage.rules().messages());
    if (kind.from() == Sender.CLIENT) {
      throw new ScriptException("only clients may send " + name + "; see its key 'from'");
    }
    GameMessage.Builder message = GameMessage.newBuilder().setId(kind.id());
    check(kind, fields == null ? Map.of() : fields)
        .forEach((field, value) -> message.putFields(field, Scalars.toWire(value)));
    return Envelope.newBuilder().setGameMessage(message).build();
  }

  /** The values in the order of their declarations. */
  private static Map<String, Object> check(
      MessageKind kind, Map<String, ? extends @Nullable Object> given) {
    for (String name : given.keySet()) {
      if (!kind.fields().containsKey(name)) {
        throw Names.unknown("field of " + kind.name(), name, kind.fields().keySet());
      }
    }
    var values = new LinkedHashMap<String, Object>();
    kind.fields()
        .forEach(
            (name, field) -> {
              Object value = given.get(name);
              if (value != null || !field.optional()) {
                values.put(name, check(kind.name() + "." + name, field, value));
              }
            });
    return values;
  }

  private static Object check(String what, MessageKind.Field field, @Nullable Object given) {
    if (given == null) {
      throw new ScriptException(what + " is missing");
    }
    Object value = Scalars.check(what, field.type(), given, field.maxLength());
    if (value instanceof Number number) {
      Scalars.within(
          what,
          number.doubleValue(),
          Objects.requireNonNullElse(field.min(), -Scalars.MOST),
          Objects.requireNonNullElse(field.max(), Scalars.MOST));
    }
    return value;
  }
}
