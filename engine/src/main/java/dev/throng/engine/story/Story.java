package dev.throng.engine.story;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.Stored;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.rules.Condition;
import dev.throng.engine.rules.Interactable;
import dev.throng.engine.rules.NpcKind;
import dev.throng.engine.rules.Quest;
import dev.throng.engine.schema.Units;
import dev.throng.engine.variables.Variables;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.Usables;
import dev.throng.protocol.message.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Objects to use, people to talk to, and quests. */
public final class Story implements Part {
  /** How near an NPC a player must be to use its services. */
  public static final int VISIT_RANGE_MM = 6_000;

  private static final String NAME = "story";

  private final Journals journals = new Journals();
  private final Uses uses;
  private final Resets resets;
  private final Talks talks;

  /** Whether clients may hold kinds of object, which a reload that leaves none must take back. */
  private boolean usablesTold;

  private final transient Stage stage;
  private final transient Quests quests;
  private final transient Terms terms;
  private final transient Nearness nearness;

  /** The kinds of NPC that a dialogue or a quest gives a reason to speak to. */
  private final transient Set<String> talkers = new HashSet<>();

  private transient Envelope usables = Envelope.getDefaultInstance();
  private transient boolean justReloaded;

  public Story(Stage stage, Combat combat, Variables variables, Books books) {
    this.stage = stage;
    terms = new Terms(stage, variables, books, journals);
    var rewards = new Rewards(stage, combat, variables, books, journals, terms);
    nearness = new Nearness(stage);
    quests = new Quests(stage, journals, terms, rewards, new Collecting(stage, books));
    uses = new Uses(stage, combat, journals, terms, rewards, nearness);
    resets = new Resets(stage, variables);
    talks = new Talks(stage, terms, quests, nearness);
  }

  /** The stored state of a character who has done these quests and nothing else. */
  public static Stored havingCompleted(List<String> quests) {
    var journal = new Journal();
    quests.forEach(quest -> journal.completed.put(quest, 1L));
    return Stored.of(Map.of(NAME, journal.save()));
  }

  @Override
  public String name() {
    return NAME;
  }

  public Quests quests() {
    return quests;
  }

  public boolean holds(Actor player, Condition condition) {
    return terms.holds(player, condition);
  }

  /** Whether a player is fit to deal with an NPC, and stands by one of the right kind. */
  public Verdict visit(Actor player, int npcId, Predicate<NpcKind> serves) {
    Actor npc = stage.actor(npcId);
    Verdict fitness = fitness(player);
    if (fitness != Verdict.ACCEPTED) {
      return fitness;
    } else if (npc == null || npc.hidden()) {
      return Verdict.NO_TARGET;
    }
    NpcKind kind = npc.isPlayer() ? null : stage.rules().npcs().get(npc.kind());
    return kind != null && npc.isAlive() && serves.test(kind)
        ? nearness.toNpc(player, npc, VISIT_RANGE_MM)
        : Verdict.WRONG_TARGET;
  }

  public void advance() {
    if (justReloaded) {
      justReloaded = false;
      stage.actors().forEach(quests::review);
    }
    uses.advance();
    resets.advance();
  }

  public Ruling interact(Request request, Interact interact) {
    return switch (interact.getWithCase()) {
      case NPC -> Ruling.of(talks.begin(request.player(), interact.getNpc()));
      case OBJECT -> uses.begin(request, interact.getObject());
      case WITH_NOT_SET -> Ruling.of(Verdict.INVALID);
    };
  }

  public Verdict choose(Actor player, Choose choose) {
    return talks.choose(player, choose);
  }

  public Verdict abandon(Actor player, String quest) {
    return quests.abandon(player, quest);
  }

  @Override
  public void hear(Happening happening) {
    switch (happening) {
      case Happening.Joined(Actor player) -> quests.review(player);
      case Happening.GoodsCommitted change -> quests.recount(change.player());
      case Happening.Settled undone when !undone.committed() -> quests.recount(undone.player());
      case Happening.Defeated(Actor npc, Actor player) ->
          quests.credit(player, Quest.Stage::kill, npc.kind());
      case Happening.Talked(Actor player, Actor npc) ->
          quests.credit(player, Quest.Stage::talk, npc.kind());
      case Happening.Interacted(Actor player, _, String kind) ->
          quests.credit(player, Quest.Stage::use, kind);
      case Happening.Crossed(Actor player, String trigger, boolean inward) when inward ->
          quests.credit(player, Quest.Stage::reach, trigger);
      case Happening.Damaged damaged when damaged.amount() > 0 -> uses.stop(damaged.target());
      case Happening.Used used -> uses.stop(used.user());
      case Happening.ObjectChanged(String object) -> resets.review(object);
      default -> {}
    }
  }

  @Override
  public void report() {
    talks.report();
  }

  @Override
  public void admit(Actor actor, Stored saved) {
    if (!saved.fields().isEmpty()) {
      journals.put(actor, Journal.load(saved));
    }
  }

  @Override
  public void greet(Actor player) {
    usablesTold |= !stage.rules().interactables().isEmpty();
    if (usablesTold) {
      stage.tell(player, usables);
    }
    quests.refit(player);
  }

  @Override
  public Map<String, ?> save(Actor player) {
    Journal journal = journals.find(player);
    return journal == null ? Map.of() : journal.save();
  }

  @Override
  public void dismiss(Actor actor) {
    journals.remove(actor);
    uses.forget(actor);
    talks.forget(actor);
  }

  @Override
  public void rewire() {
    quests.rewire();
    Usables.Builder kinds = Usables.newBuilder();
    for (Interactable kind : stage.rules().interactables().values()) {
      kinds
          .addKindsBuilder()
          .setKind(kind.id())
          .setName(kind.name())
          .setRange(Units.millimetres(kind.range()));
    }
    usables = Envelope.newBuilder().setUsables(kinds).build();
    talkers.clear();
    stage.rules().npcs().values().stream()
        .filter(npc -> npc.dialogue() != null)
        .map(NpcKind::id)
        .forEach(talkers::add);
    stage.rules().quests().values().stream()
        .flatMap(quest -> quest.stages().stream())
        .map(Quest.Stage::talk)
        .filter(Objects::nonNull)
        .forEach(talkers::add);
  }

  @Override
  public void reloaded() {
    justReloaded = true; // A review may complete quests, and no goods are staged among the inputs.
    resets.reloaded();
    talks.reloaded();
  }

  @Override
  public void describe(Actor actor, EntityDescriptor.Builder descriptor) {
    if (!actor.isPlayer() && talkers.contains(actor.kind())) {
      descriptor.setTalks(true);
    }
  }

  @Override
  public @Nullable Object inspect(Actor actor) {
    return journals.find(actor);
  }

  /** Whether a player is in a state to use or to say anything. */
  static Verdict fitness(Actor player) {
    if (!player.isAlive()) {
      return Verdict.DEAD;
    }
    return player.pace().frozen() ? Verdict.STUNNED : Verdict.ACCEPTED;
  }
}
