package dev.throng.content.rehearsal.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.throng.api.Event;
import dev.throng.api.Handlers;
import dev.throng.api.Plugin;
import dev.throng.api.ScriptException;
import dev.throng.content.rehearsal.TestGame;
import dev.throng.engine.Game;
import dev.throng.engine.Hooks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegistrationTests {
  private Game game;

  @BeforeEach
  void read(@TempDir Path folder) {
    game = TestGame.withRules(Village.RULES).onMap(Village.MAP).readIn(folder);
  }

  @Test
  void aSubjectThatTheGameLacksIsRefusedWithTheNearestThatItHas() {
    assertThat(refusalOf(Event.Died.class, "bore"))
        .matches(
            "RegistrationTests.java:\\d+: there is no class or NPC called 'bore'; did you mean 'boar'\\?");
    assertThat(refusalOf(Event.Joined.class, "boar")).contains("no class called 'boar'");
    assertThat(refusalOf(Event.Talked.class, "Elder")).endsWith("'elder'?");
    assertThat(refusalOf(Event.Hit.class, "jap")).endsWith("'jab'?");
    assertThat(refusalOf(Event.EffectEnded.class, "bless")).endsWith("'blessed'?");
    assertThat(refusalOf(Event.Entered.class, "shine")).endsWith("'shrine'?");
    assertThat(refusalOf(Event.Interacted.class, "gate")).endsWith("'door'?");
    assertThat(refusalOf(Event.Chose.class, "by")).endsWith("'buy'?");
    assertThat(refusalOf(Event.QuestCompleted.class, "errands")).endsWith("'errand'?");
    assertThat(refusalOf(Event.Message.class, "score"))
        .endsWith("no message from clients called 'score'");
    assertThat(refusalOf(handlers -> handlers.state("bore", "idle", (_, _) -> {})))
        .endsWith("'boar'?");
  }

  @Test
  void onlyStartedAndReloadedHaveNoSubjectAndWhatScriptsNameMayBeAnything() {
    Set<Class<?>> freelyNamed =
        Set.of(
            Event.Timer.class,
            Event.Committed.class,
            Event.RealmWritten.class,
            Event.RealmChanged.class,
            Event.Broadcast.class,
            Event.Fetched.class);
    var without = new ArrayList<Class<?>>();
    for (Class<?> type : Event.class.getPermittedSubclasses()) {
      if (!freelyNamed.contains(type)
          && refusalOf(type.asSubclass(Event.class), "other").contains("has no subject")) {
        without.add(type);
      }
    }
    assertThat(without).containsExactlyInAnyOrder(Event.Started.class, Event.Reloaded.class);
    Hooks hooks = hooksOf(handlers -> handlers.on(Event.Timer.class, "other", (_, _) -> {}));
    assertThat(hooks.of(Event.Timer.class, "other")).hasSize(1);
    hooks = hooksOf(handlers -> handlers.on(Event.Committed.class, "other", (_, _) -> {}));
    assertThat(hooks.of(Event.Committed.class, "other")).hasSize(1);
  }

  @Test
  void aStateAndTheFormulaHaveOneHandlerEach() {
    Plugin state = handlers -> handlers.state("boar", "idle", (_, _) -> {});
    Plugin formula = handlers -> handlers.damageFormula((_, _) -> 1);
    assertThatThrownBy(() -> hooksOf(state, state)).hasMessageContaining("has a handler already");
    assertThatThrownBy(() -> hooksOf(formula, formula)).hasMessageContaining("replaced already");
  }

  @Test
  void nothingCanBeAddedOnceTheScriptsHaveLoaded() {
    var kept = new ArrayList<Handlers>();
    hooksOf(kept::add);
    assertThatThrownBy(() -> kept.getFirst().on(Event.Started.class, null, (_, _) -> {}))
        .hasMessageContaining("while the scripts load");
  }

  @Test
  void whateverAPluginThrowsIsReportedAndEveryPluginIsClosed() {
    var closed = new ArrayList<String>();
    record Clumsy(String name, List<String> closed) implements Plugin {
      @Override
      public void register(Handlers handlers) {
        throw new NoClassDefFoundError("Missing");
      }

      @Override
      public void close() {
        closed.add(name);
        throw new AssertionError(name);
      }
    }
    assertThatThrownBy(() -> hooksOf(new Clumsy("first", closed), new Clumsy("second", closed)))
        .isInstanceOf(ScriptException.class)
        .hasMessageMatching("RegistrationTests.java:\\d+: java.lang.NoClassDefFoundError: Missing");
    assertThat(closed).containsExactly("first", "second");
  }

  private String refusalOf(Class<? extends Event> type, String subject) {
    return refusalOf(handlers -> handlers.on(type, subject, (_, _) -> {}));
  }

  private String refusalOf(Plugin plugin) {
    return catchThrowableOfType(ScriptException.class, () -> hooksOf(plugin)).getMessage();
  }

  private Hooks hooksOf(Plugin... plugins) {
    return Hooks.of(game.withScripts(() -> List.of(plugins)));
  }
}
