package dev.throng.content.rehearsal.combat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Actor;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SideTests {
  private static final String RULES =
      """
      combat: {globalCooldown: 0s}
      factions:
        red: {name: Red, enemies: [blue]}
        blue: {name: Blue}
        pink: {name: Pink, friends: [red]}
      abilities:
        bomb: {name: Bomb, aim: self, affects: everyone, area: {radius: 9}, onHit: {damage: 10}}
        hymn: {name: Hymn, aim: self, affects: friends, area: {radius: 9}, onHit: {heal: 10}}
        spring: {name: Spring, aim: self, affects: everyone, area: {radius: 9}, onHit: {heal: 10}}
        sap:
          name: Sap
          aim: self
          affects: everyone
          area: {radius: 9}
          onHit: {restore: {mana: {per: {wit: -1}}}}
      attributes:
        wit: {name: Wit, base: 10}
      resources:
        mana: {name: Mana}
      classes:
        red: {name: Red, faction: red}
        blue: {name: Blue, faction: blue}
        pink: {name: Pink, faction: pink}
        free: {name: Free}
      npcs:
        red: {name: Red, faction: red}
        blue: {name: Blue, faction: blue}
        pink: {name: Pink, faction: pink}
        free: {name: Free}
        hare: {name: Hare}
        elder: {name: Elder, faction: blue, invulnerable: true}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "none, red, blue, false, false",
    "none, red, free, false, true",
    "none, free, free, false, true",
    "factions, red, blue, true, false",
    "factions, red, red, false, true",
    "factions, pink, blue, false, true",
    "everyone, red, pink, true, true",
    "everyone, free, free, true, false"
  })
  void theMapDecidesBetweenPlayers(
      String pvp, String one, String other, boolean mayAttack, boolean friends) {
    Ring ring = ring(pvp);
    Actor a = ring.player(one, 0, 0);
    Actor b = ring.player(other, 1, 0);

    assertThat(List.of(ring.combat.mayAttack(a, b), ring.combat.mayAttack(b, a)))
        .containsOnly(mayAttack);
    assertThat(List.of(ring.combat.areFriends(a, b), ring.combat.areFriends(b, a)))
        .containsOnly(friends);
    assertThat(ring.combat.mayAttack(a, a)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "red, blue, true, true",
    "blue, red, true, true",
    "red, red, false, false",
    "red, pink, false, false",
    "pink, blue, true, false",
    "free, hare, true, false",
    "red, elder, false, true"
  })
  void factionsDecideForNpcs(String one, String npc, boolean mayAttack, boolean enemies) {
    Ring ring = ring("none");
    Actor target = ring.npc(npc, 0, 0);

    for (Actor attacker : List.of(ring.player(one, 1, 0), ring.npc(one, 2, 0))) {
      assertThat(ring.combat.mayAttack(attacker, target)).isEqualTo(mayAttack);
      assertThat(ring.combat.areEnemies(attacker, target)).isEqualTo(enemies);
    }
  }

  @Test
  void npcsOfOneKindAreFriendsEvenWithNoFaction() {
    Ring ring = ring("none");
    Actor hare = ring.npc("hare", 0, 0);

    assertThat(ring.combat.areFriends(hare, ring.npc("hare", 1, 0))).isTrue();
    assertThat(ring.combat.areFriends(ring.npc("free", 2, 0), ring.player("free", 3, 0))).isFalse();
  }

  @Test
  void whatReachesEveryoneStillSparesOtherPlayersOnAPeacefulMap() {
    Ring ring = ring("none");
    Actor user = ring.player("red", 0, 0);
    List<Actor> all =
        List.of(
            user,
            ring.player("blue", 1, 0),
            ring.npc("red", 2, 0),
            ring.npc("blue", 3, 0),
            ring.npc("elder", 4, 0));

    ring.combat.use(user, "bomb", null);
    assertThat(all).map(ring::health).containsExactly(90, 100, 90, 90, 100);

    all.forEach(each -> ring.combat.damage(each, 30, null));
    ring.combat.use(user, "hymn", null);
    assertThat(all).map(ring::health).containsExactly(70, 70, 70, 60, 100);
    ring.combat.use(user, "spring", null);
    assertThat(all).map(ring::health).containsExactly(80, 80, 80, 70, 100);
  }

  @Test
  void aDrainThatGoesByAnAttributeIsHarmToo() {
    Ring ring = ring("none");
    List<Actor> others = List.of(ring.player("blue", 1, 0), ring.npc("blue", 2, 0));

    ring.combat.use(ring.player("red", 0, 0), "sap", null);

    assertThat(others).map(each -> ring.combat.points(each, "mana")).containsExactly(100, 90);
  }

  private Ring ring(String pvp) {
    return new Ring(TestGame.withRules(RULES).onMap("pvp: " + pvp + "\n").readIn(folder));
  }
}
