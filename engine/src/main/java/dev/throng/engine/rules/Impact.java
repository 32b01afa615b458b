package dev.throng.engine.rules;

import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Refers;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an ability or an effect does to someone. Amounts depend on whoever it came from.
 *
 * @param school a word for the damage formula and for clients, such as "fire"
 * @param restore points of other resources; less than 0 drains them
 * @param knockback metres away from the source; less than 0 pulls
 * @param dash metres along the subject's own facing; less than 0 is backward
 * @param taunt whether an NPC turns on the source
 */
public record Impact(
    @Nullable Amount damage,
    String school,
    @Nullable Amount heal,
    @Refers(Resource.class) Map<String, Amount> restore,
    @Refers(Effect.class) List<String> apply,
    @Refers(Effect.class) List<String> remove,
    boolean interrupt,
    @Range(min = -30, max = 30) double knockback,
    @Range(min = -30, max = 30) double dash,
    boolean taunt) {

  public static final Impact DEFAULT =
      new Impact(null, "physical", null, Map.of(), List.of(), List.of(), false, 0, 0, false);
}
