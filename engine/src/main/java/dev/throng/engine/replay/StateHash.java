package dev.throng.engine.replay;

import dev.throng.engine.Actor;
import dev.throng.engine.state.StateWriter;
import dev.throng.engine.world.World;
import dev.throng.protocol.movement.Body;
import java.util.ArrayList;
import net.jpountz.xxhash.XXHash64;
import net.jpountz.xxhash.XXHashFactory;

/** Numbers that tell whether two runs of a world are the same. */
public final class StateHash {
  /** Each entity is hashed whole once in this many ticks. */
  private static final int TURN_TICKS = 30;

  private static final XXHash64 XXHASH = XXHashFactory.safeInstance().hash64();

  private StateHash() {}

  /**
   * Cheap enough for every tick: the dice, everyone's body, health and revisions, and all that is
   * known of those whose turn it is.
   */
  public static long ofTick(World world) {
    long hash = mix(world.now(), world.diceState());
    var inTurn = new ArrayList<Object>();
    for (int id = 0; id < world.idLimit(); id++) {
      Actor actor = world.actor(id);
      if (actor != null) {
        Body body = actor.body();
        hash = mix(mix(hash, actor.serial()), pair(body.x(), body.z()));
        hash =
            mix(
                hash,
                pair(body.y(), body.facing() << 16 | body.gait().code() << 8 | actor.health()));
        hash = mix(hash, pair(actor.statusRevision(), actor.descriptorRevision()));
        if ((world.now() + id) % TURN_TICKS == 0) {
          inTurn.add(world.inspect(actor));
        }
      }
    }
    return mix(hash, of(StateWriter.write(inTurn)));
  }

  public static long of(byte[] checkpoint) {
    return XXHASH.hash(checkpoint, 0, checkpoint.length, 0);
  }

  private static long pair(int high, int low) {
    return (long) high << Integer.SIZE | Integer.toUnsignedLong(low);
  }

  private static long mix(long hash, long value) {
    return Long.rotateLeft(hash ^ value, 29) * 0x9E3779B97F4A7C15L;
  }
}
