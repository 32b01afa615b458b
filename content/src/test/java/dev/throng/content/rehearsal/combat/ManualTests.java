package dev.throng.content.rehearsal.combat;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;

class ManualTests extends Arena {


  @Test
  void theExampleIsAGameThatCanBePlayed() throws IOException {
    String manual = manual();
    int from = manual.indexOf("version: 1\n") + "version: 1\n".length();
    start(manual.substring(from, manual.indexOf("```", from)));
    Performer mage = join("mage", 0, 0);
    Performer foe = join("mage", 0, 10);

    assertThat(use(mage, "fireball", foe)).isEqualTo(Verdict.ACCEPTED);
    rehearsal.run(ofSeconds(2));

    assertThat(health(foe)).isBetween(100 - 25, 100 - 21);
    assertThat(effects(foe)).containsExactly("burning");
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        Ability.class,
        Ability.Area.class,
        Ability.Projectile.class,
        Amount.class,
        Attribute.class,
        CharacterClass.class,
        CombatRules.class,
        Effect.class,
        Faction.class,
        Impact.class,
        Levels.class,
        Resource.class
      })
  void everyKeyIsDescribed(Class<?> rule) throws IOException {
    String manual = manual();

    assertThat(rule.getRecordComponents())
        .map(RecordComponent::getName)
        .filteredOn(key -> !key.equals("id"))
        .allMatch(key -> Pattern.compile("[`.]" + key + "[`.]").matcher(manual).find());
  }

  private static String manual() throws IOException {
    return Files.readString(HOME.resolve("docs/combat.md")).replace("\r\n", "\n");
  }
}
