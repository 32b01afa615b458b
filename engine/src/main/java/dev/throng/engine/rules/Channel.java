package dev.throng.engine.rules;

import dev.throng.engine.schema.Key;
import dev.throng.engine.schema.Range;
import dev.throng.engine.schema.Required;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A chat channel whose members the rules decide.
 *
 * @param joined whether a character is in it until it, or a script, says otherwise
 * @param optional whether players may join and leave it at will
 * @param readOnly whether only scripts and the staff may write to it
 * @param requires to be in it at all
 * @param refusal what someone is told who does not meet a condition
 * @param perSecond how many lines all its members together may say
 */
public record Channel(
    @Key String id,
    @Required String name,
    Scope scope,
    boolean joined,
    boolean optional,
    boolean readOnly,
    Condition requires,
    Condition requiresToSpeak,
    String refusal,
    @Range(min = 0.01, max = 100) double perSecond) {

  public static final int MOST = 32;

  public static final String NEARBY = "nearby";
  public static final String MAP = "map";
  public static final String WORLD = "world";
  public static final String PARTY = "party";
  public static final String GUILD = "guild";
  public static final String WHISPER = "whisper";
  public static final String NOTICE = "notice";

  /** The channels whose members are not for the rules to decide. */
  public static final List<String> RESERVED = List.of(NEARBY, PARTY, GUILD, WHISPER, NOTICE);

  public static final Channel DEFAULT = usual("", "Unnamed", Scope.REALM);

  /** Who shares it. An instance shares nothing with other copies of its map. */
  public enum Scope {
    REALM,
    MAP,
    ZONE
  }

  public boolean hasConditions() {
    return !requires.equals(Condition.DEFAULT) || !requiresToSpeak.equals(Condition.DEFAULT);
  }

  /** Every game has {@link #MAP} and {@link #WORLD} first, which it may define for itself. */
  static Map<String, Channel> withUsual(Map<String, Channel> declared) {
    var all = new LinkedHashMap<String, Channel>();
    all.put(MAP, usual(MAP, "Map", Scope.MAP));
    all.put(WORLD, usual(WORLD, "World", Scope.REALM));
    all.putAll(declared);
    return Collections.unmodifiableMap(all);
  }

  private static Channel usual(String id, String name, Scope scope) {
    return new Channel(
        id,
        name,
        scope,
        true,
        true,
        false,
        Condition.DEFAULT,
        Condition.DEFAULT,
        "That channel is not open to you.",
        30);
  }
}
