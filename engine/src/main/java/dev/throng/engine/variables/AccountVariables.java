package dev.throng.engine.variables;

import dev.throng.engine.Actor;
import dev.throng.engine.Part;
import dev.throng.engine.Slots;
import dev.throng.engine.Stored;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables of players' accounts. An account is in one zone at a time, so they come and go as a
 * part of its character's state, and share its commits. The store keeps that part by account.
 */
public final class AccountVariables implements Part {
  /** What they are under in a character's state. */
  public static final String PART = "account";

  /** Only those whose accounts have ever had one have a table. */
  private final Slots<Table> tables = new Slots<>();

  AccountVariables() {}

  @Override
  public String name() {
    return PART;
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    if (!saved.fields().isEmpty()) {
      tables.put(actor, new Table());
      tables.of(actor).load(saved.table("variables"));
    }
  }

  @Override
  public Map<String, ?> save(Actor player) {
    Table table = tableOf(player);
    return table == null
        ? Map.of()
        : Map.of("version", Variables.VERSION, "variables", table.values());
  }

  @Override
  public void dismiss(Actor actor) {
    tables.remove(actor);
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return tableOf(actor);
  }

  @Nullable Table tableOf(Actor player) {
    return tables.get(player.id());
  }

  void set(Actor player, String variable, @Nullable Object value) {
    if (tableOf(player) == null) {
      tables.put(player, new Table());
    }
    if (tables.of(player).put(variable, value)) {
      player.touch();
    }
  }
}
