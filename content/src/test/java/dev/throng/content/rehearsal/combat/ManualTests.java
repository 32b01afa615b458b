package dev.throng.content.rehearsal.combat;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.content.rehearsal.Performer;
import dev.throng.engine.rules.Ability;
import dev.throng.engine.rules.Amount;
import dev.throng.engine.rules.Attribute;
import dev.throng.engine.rules.CharacterClass;
import dev.throng.engine.rules.CombatRules;
import dev.throng.engine.rules.Effect;
import dev.throng.engine.rules.Faction;
import dev.throng.engine.rules.Impact;
import dev.throng.engine.rules.Levels;
import dev.throng.engine.rules.Resource;
import dev.throng.protocol.message.Verdict;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManualTests extends Arena {
  private static final Path HOME = Path.of(System.getProperty("throng.home"));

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
        .extracting(RecordComponent::getName)
        .filteredOn(key -> !key.equals("id"))
        .allMatch(key -> Pattern.compile("[`.]" + key + "[`.]").matcher(manual).find());
  }

  private static String manual() throws IOException {
    return Files.readString(HOME.resolve("docs/combat.md")).replace("\r\n", "\n");
  }
}
