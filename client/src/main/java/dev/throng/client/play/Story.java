package dev.throng.client.play;

import dev.throng.protocol.message.AbandonQuest;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Choose;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.GameMessage;
import dev.throng.protocol.message.Interact;
import dev.throng.protocol.message.QuestUpdate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Dialogue, quests, objects, and the game's own properties and messages. */
public final class Story {
  /** A page of dialogue. Its number keeps a late answer from picking something on the next. */
  public record Talk(int number, int npcId, String text, List<String> choices, int session) {}

  /** A quest as of its latest change; the text, the progress and the count are its stage's. */
  public record Quest(
      String id,
      String name,
      String description,
      State state,
      String text,
      int progress,
      int count) {
    /** Whether the player is still on it. */
    public enum State {
      ACTIVE,
      COMPLETED,
      ABANDONED
    }
  }

  /** A kind of object that the player can interact with, from within a range in metres. */
  public record Usable(String kind, String name, double range) {}

  /** An object whose use takes time. */
  public record Using(String object, Duration length, Duration left) {}

  /** A line of plain text. The speaker's id is 0 if the game itself says it. */
  public record Notice(String text, int speakerId, String speakerName) {}

  /** One of the game's own messages. Each field is a Long, a Double, a String or a Boolean. */
  public record Message(int id, Map<String, Object> fields) {}

  private final Desk desk;
  private final Audience<Quest> questChanges = new Audience<>(Audience.KEPT_UNHEARD);
  private final Audience<Notice> notices = new Audience<>(Audience.KEPT_UNHEARD);
  private final Audience<Message> messages = new Audience<>(Audience.KEPT_UNHEARD);

  Story(Desk desk) {
    this.desk = desk;
  }

  /** Speaks to an NPC. */
  public CompletableFuture<Result> interact(int npcId) {
    return desk.act(Action.newBuilder().setInteract(Interact.newBuilder().setNpc(npcId)));
  }

  /** Uses a door, a chest or another object, by its name. */
  public CompletableFuture<Result> interact(String object) {
    return desk.act(Action.newBuilder().setInteract(Interact.newBuilder().setObject(object)));
  }

  /** The page of dialogue that is open. */
  public Optional<Talk> talk() {
    return desk.read(
        known ->
            known
                .talk()
                .map(
                    it ->
                        new Talk(
                            it.getNumber(),
                            it.getNpc(),
                            it.getText(),
                            List.copyOf(it.getChoicesList()),
                            desk.session())));
  }

  /** Picks one of a page's choices, counting from 0. */
  public CompletableFuture<Result> choose(Talk talk, int choice) {
    return desk.actIn(
        talk.session(),
        Action.newBuilder()
            .setChoose(Choose.newBuilder().setTalk(talk.number()).setChoice(choice)));
  }

  public CompletableFuture<Result> close(Talk talk) {
    return desk.actIn(
        talk.session(), Action.newBuilder().setChoose(Choose.newBuilder().setTalk(talk.number())));
  }

  /** Those that the player is on. */
  public List<Quest> quests() {
    return desk.read(known -> known.quests().stream().map(Story::questOf).toList());
  }

  public CompletableFuture<Result> abandon(String questId) {
    return desk.act(
        Action.newBuilder().setAbandonQuest(AbandonQuest.newBuilder().setQuest(questId)));
  }

  public List<Usable> usables() {
    return desk.read(
        known ->
            known.usables().getKindsList().stream()
                .map(it -> new Usable(it.getKind(), it.getName(), it.getRange() / 1000.0))
                .toList());
  }

  public Optional<Using> using() {
    return desk.read(
        known ->
            known
                .using()
                .map(
                    it ->
                        new Using(
                            it.getObject(),
                            Moment.span(it.getEndTick() - it.getStartTick()),
                            desk.now().untilWireTick(it.getEndTick()))));
  }

  /** The player's public and owner properties, each a Long, a Double, a String or a Boolean. */
  public Map<String, Object> properties() {
    return desk.read(known -> Values.read(known.properties().getPropertiesMap()));
  }

  /** Sends one of the messages that the game declares. */
  public CompletableFuture<Result> send(int id, Map<String, ?> fields) {
    return desk.act(
        Action.newBuilder()
            .setGameMessage(GameMessage.newBuilder().setId(id).putAllFields(Values.write(fields))));
  }

  /** Sets what is told of each change to a quest, starting with up to 64 that came before. */
  public void onQuest(Consumer<Quest> action) {
    desk.locked(() -> questChanges.set(action));
  }

  /** The same for notices. */
  public void onNotice(Consumer<Notice> action) {
    desk.locked(() -> notices.set(action));
  }

  /** The same for the game's own messages. */
  public void onMessage(Consumer<Message> action) {
    desk.locked(() -> messages.set(action));
  }

  void heard(Envelope message) {
    if (message.hasQuestUpdate()) {
      questChanges.tell(questOf(message.getQuestUpdate()));
    } else if (message.hasNotice()) {
      var notice = message.getNotice();
      notices.tell(new Notice(notice.getText(), notice.getSpeaker(), notice.getSpeakerName()));
    } else if (message.hasGameMessage()) {
      GameMessage own = message.getGameMessage();
      messages.tell(new Message(own.getId(), Values.read(own.getFieldsMap())));
    }
  }

  private static Quest questOf(QuestUpdate it) {
    Quest.State state =
        switch (it.getState()) {
          case ACTIVE -> Quest.State.ACTIVE;
          case COMPLETED -> Quest.State.COMPLETED;
          case ABANDONED, UNRECOGNIZED -> Quest.State.ABANDONED;
        };
    return new Quest(
        it.getId(),
        it.getName(),
        it.getDescription(),
        state,
        it.getText(),
        it.getProgress(),
        it.getCount());
  }
}
