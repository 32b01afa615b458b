package dev.throng.server.move;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.throng.engine.Output;
import dev.throng.engine.state.StateWriter;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.terrain.ChunkKey;
import dev.throng.server.game.ContentVersion;
import dev.throng.server.replication.PublisherImage;
import dev.throng.server.replication.ViewerImage;
import dev.throng.server.zone.CharacterStore.Fence;
import dev.throng.server.zone.Handoff;
import dev.throng.server.zone.Landing;
import dev.throng.server.zone.Seats;
import dev.throng.server.zone.Ticket;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of a frozen zone.
 *
 * @param content the version of the game that it ran
 * @param inputs those that the world has not been given, as the engine writes state; and so {@code
 *     errands}, which are outputs
 * @param idleMs how long it has had nobody in it
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
public record Handover(
    long epoch,
    String content,
    byte[] checkpoint,
    List<ChunkKey> chunks,
    byte[] inputs,
    byte[] errands,
    PublisherImage publisher,
    List<Passenger> passengers,
    long idleMs) {
  /**
   * A session.
   *
   * @param resumeLeftMs how long its client has to come
   * @param latestStep the serial of the newest step or report that has been taken
   * @param actions social ones that have not been begun
   * @param blocked the characters that it has blocked, which hold until they have been read again
   * @param parting null unless it has ended, and its character is still in the world
   */
  public record Passenger(
      Ticket ticket,
      String resumeToken,
      String name,
      String kind,
      int level,
      Output.Joined joined,
      Landing landing,
      Fence fence,
      long resumeLeftMs,
      int latestAction,
      int latestStep,
      ViewerImage viewer,
      List<byte[]> actions,
      List<Long> blocked,
      @Nullable Journey journey,
      @Nullable Parting parting) {
    public List<Action> socialActions() {
      var parsed = new ArrayList<Action>();
      try {
        for (byte[] action : actions) {
          parsed.add(Action.parseFrom(action));
        }
      } catch (InvalidProtocolBufferException e) {
        throw new IllegalStateException("a node has written an action that it cannot read", e);
      }
      return parsed;
    }
  }

  /** An {@link Output.Travel} that has had no answer, as the engine writes state. */
  public record Journey(byte[] travel, long beganAtTick) {}

  public record Parting(long leftAtTick, Seats.@Nullable Onward onward) {}

  public static Handover of(
      long epoch,
      Handoff.Still still,
      Handoff.Leftovers left,
      PublisherImage publisher,
      List<Passenger> passengers,
      long idleMs) {
    return new Handover(
        epoch,
        ContentVersion.of(still.sources()),
        still.checkpoint(),
        still.chunks(),
        StateWriter.write(left.inputs()),
        StateWriter.write(left.errands()),
        publisher,
        passengers,
        idleMs);
  }

  List<Fence> fences() {
    return passengers.stream().map(Passenger::fence).toList();
  }
}
