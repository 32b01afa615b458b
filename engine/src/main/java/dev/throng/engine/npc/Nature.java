package dev.throng.engine.npc;

import dev.throng.engine.Game;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.schema.Units;
import java.util.List;

/**
 * A kind of NPC, in the engine's units.
 *
 * @param sightMm no further than it can strike from the end of its leash, or it would run at
 *     someone and turn back for as long as they stood there
 * @param radiusMm the room that it wants, which grows with its scale
 * @param moves in order of preference
 * @param aggressive whether there is any faction that it would attack on sight
 */
record Nature(
    NpcKind kind,
    int walkMmPerSecond,
    int runMmPerSecond,
    int sightMm,
    int leashMm,
    int helpMm,
    int radiusMm,
    List<Move> moves,
    boolean armed,
    boolean aggressive) {
  static final int MOST_SCALE = 4;

  static Nature of(NpcKind kind, Game game, Combat combat) {
    List<Move> moves =
        kind.abilities().stream()
            .map(game.rules().abilities()::get)
            .filter(ability -> ability != null && ability.level() <= kind.level())
            .map(ability -> Move.of(ability, combat.isAttack(ability), game.rules()))
            .toList();
    int leashMm = Units.millimetres(kind.leash());
    int reachMm = moves.stream().filter(Move::hostile).mapToInt(Move::reachMm).max().orElse(0);
    boolean armed = moves.stream().anyMatch(Move::hostile);
    return new Nature(
        kind,
        Units.millimetres(kind.walkSpeed()),
        Units.millimetres(kind.runSpeed()),
        Math.min(Units.millimetres(kind.sight()), leashMm + reachMm),
        leashMm,
        Units.millimetres(kind.helpRadius()),
        (int) (game.movement().physique().radiusMm() * Math.clamp(kind.scale(), 1, MOST_SCALE)),
        moves,
        armed,
        armed && kind.sight() > 0 && combat.hasEnemies(kind.faction()));
  }
}
