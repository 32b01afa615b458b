package dev.throng.client.core;

import dev.throng.protocol.message.Cooldown;
import dev.throng.protocol.message.EntityDescriptor;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Growth;
import dev.throng.protocol.message.OwnProperties;
import dev.throng.protocol.message.QuestUpdate;
import dev.throng.protocol.message.Sheet;
import dev.throng.protocol.message.Status;
import dev.throng.protocol.message.Talk;
import dev.throng.protocol.message.Usables;
import dev.throng.protocol.message.Using;
import dev.throng.protocol.message.Watch;
import dev.throng.protocol.wire.PlayLimits;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** <b>Unstable.</b> The latest that one session has said of the player and of those it watches. */
public final class Knowledge {
  private final int ownId;
  private final Map<Integer, Status> statuses = new HashMap<>();
  private final Map<String, Long> readyTicks = new HashMap<>();
  private final Map<String, QuestUpdate> quests = new LinkedHashMap<>();
  private List<Integer> watched = List.of();
  private boolean watchUnsent;
  private boolean superseded;
  private long globalReadyTick;
  private @Nullable EntityDescriptor descriptor;
  private @Nullable Sheet sheet;
  private @Nullable Growth growth;
  private Talk talk = Talk.getDefaultInstance();
  private Using using = Using.getDefaultInstance();
  private Usables usables = Usables.getDefaultInstance();
  private OwnProperties properties = OwnProperties.getDefaultInstance();

  Knowledge(int ownId) {
    this.ownId = ownId;
  }

  public int ownId() {
    return ownId;
  }

  /** Replaces the entities whose status is wanted beside the player's own. */
  public void watch(Collection<Integer> entityIds) {
    if (superseded) {
      throw new IllegalStateException("this is of an earlier session: ask the core again");
    }
    List<Integer> ids = entityIds.stream().distinct().toList();
    if (ids.size() > PlayLimits.MAX_WATCHED) {
      throw new IllegalArgumentException(
          "at most " + PlayLimits.MAX_WATCHED + " entities can be watched, not " + ids.size());
    }
    watchUnsent |= !ids.equals(watched);
    watched = ids;
    statuses.keySet().removeIf(id -> !wantsStatusOf(id));
  }

  public Optional<EntityDescriptor> descriptor() {
    return Optional.ofNullable(descriptor);
  }

  /** That of the player or of a watched entity, which goes stale while that is out of view. */
  public Optional<Status> status(int entityId) {
    return Optional.ofNullable(statuses.get(entityId));
  }

  public Optional<Sheet> sheet() {
    return Optional.ofNullable(sheet);
  }

  public Optional<Growth> growth() {
    return Optional.ofNullable(growth);
  }

  /** When both its own cooldown and, if that applies, the global one are over. */
  public long readyTick(Sheet.Ability ability) {
    long own = readyTicks.getOrDefault(ability.getId(), 0L);
    return ability.getOffGlobalCooldown() ? own : Math.max(own, globalReadyTick);
  }

  public Optional<Talk> talk() {
    return talk.getText().isEmpty() ? Optional.empty() : Optional.of(talk);
  }

  /** Those that the player is on, in the order in which they came. */
  public List<QuestUpdate> quests() {
    return List.copyOf(quests.values());
  }

  public Optional<Using> using() {
    return using.getObject().isEmpty() ? Optional.empty() : Optional.of(using);
  }

  public Usables usables() {
    return usables;
  }

  public OwnProperties properties() {
    return properties;
  }

  void learn(Envelope message) {
    switch (message.getMessageCase()) {
      case ENTITY_DESCRIPTOR -> descriptor = message.getEntityDescriptor();
      case STATUS -> learn(message.getStatus());
      case SHEET -> sheet = message.getSheet();
      case GROWTH -> growth = message.getGrowth();
      case COOLDOWN -> learn(message.getCooldown());
      case TALK -> talk = message.getTalk();
      case QUEST_UPDATE -> learn(message.getQuestUpdate());
      case USABLES -> usables = message.getUsables();
      case USING -> using = message.getUsing();
      case OWN_PROPERTIES -> properties = message.getOwnProperties();
      default -> {}
    }
  }

  void flush(Consumer<Envelope.Builder> stream) {
    if (watchUnsent) {
      watchUnsent = false;
      stream.accept(Envelope.newBuilder().setWatch(Watch.newBuilder().addAllEntities(watched)));
    }
  }

  void supersede() {
    superseded = true;
  }

  /** The last {@code Watch} may have been lost with its connection. */
  void reconnected() {
    watchUnsent = true;
  }

  private void learn(Status status) {
    if (wantsStatusOf(status.getEntity())) {
      statuses.put(status.getEntity(), status);
    }
  }

  private void learn(Cooldown cooldown) {
    readyTicks.put(cooldown.getAbility(), Integer.toUnsignedLong(cooldown.getReadyTick()));
    globalReadyTick = Integer.toUnsignedLong(cooldown.getGlobalReadyTick());
  }

  private void learn(QuestUpdate quest) {
    if (quest.getState() == QuestUpdate.State.ACTIVE) {
      quests.put(quest.getId(), quest);
    } else {
      quests.remove(quest.getId());
    }
  }

  private boolean wantsStatusOf(int entityId) {
    return entityId == ownId || watched.contains(entityId);
  }
}
