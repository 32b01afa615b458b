package dev.throng.server.shared.redis;

import dev.throng.server.shared.Rooms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * A room is three sorted sets, which expire with their last member. Times are Redis's own, so the
 * nodes' clocks need not agree.
 *
 * <pre>
 * room:NAME     members, by when they lapse
 * queue:NAME    those who wait, by the number that each drew
 * waiting:NAME  the same, by when they lapse
 * </pre>
 */
final class RedisRooms implements Rooms {
  private static final QueueRules NO_QUEUE = new QueueRules(0, Duration.ZERO);

  /** Members stay strings throughout, as Lua's numbers would round a long. */
  private static final String PRELUDE =
      """
      local room, queue, waiting = KEYS[1], KEYS[2], KEYS[3]
      local time = redis.call('TIME')
      local now = time[1] * 1000 + math.floor(time[2] / 1000)
      local function highest(key)
        return redis.call('ZRANGE', key, -1, -1, 'WITHSCORES')[2] or 0
      end
      local function unqueue(member)
        if redis.call('ZREM', queue, member) == 1 then redis.call('ZREM', waiting, member) end
      end
      redis.call('ZREMRANGEBYSCORE', room, '-inf', now)
      for _, member in ipairs(redis.call('ZRANGEBYSCORE', waiting, '-inf', now)) do
        redis.call('ZREM', queue, member)
      end
      redis.call('ZREMRANGEBYSCORE', waiting, '-inf', now)
      """;

  /** Gives 0 for admitted, -1 for a full queue, or else the position. */
  private static final String ADMIT =
      PRELUDE
          + """
          local member, capacity, lifetime = ARGV[1], tonumber(ARGV[2]), ARGV[3]
          local limit, patience = tonumber(ARGV[4]), ARGV[5]
          local rank = redis.call('ZRANK', queue, member)
          local ahead = rank or redis.call('ZCARD', queue)
          if redis.call('ZSCORE', room, member) or redis.call('ZCARD', room) + ahead < capacity then
            redis.call('ZADD', room, 'GT', now + lifetime, member)
            redis.call('PEXPIREAT', room, highest(room))
            unqueue(member)
            return {0}
          end
          if not rank and ahead >= limit then return {-1} end
          redis.call('ZADD', queue, 'NX', highest(queue) + 1, member)
          redis.call('ZADD', waiting, 'GT', now + patience, member)
          redis.call('PEXPIREAT', queue, highest(waiting))
          redis.call('PEXPIREAT', waiting, highest(waiting))
          return {ahead + 1}
          """;

  private static final String KEEP =
      PRELUDE
          + """
          local anyWait = redis.call('ZCARD', queue) > 0
          for i = 2, #ARGV do
            redis.call('ZADD', room, 'GT', now + ARGV[1], ARGV[i])
            if anyWait then unqueue(ARGV[i]) end
          end
          redis.call('PEXPIREAT', room, highest(room))
          return {}
          """;

  private static final String LEAVE = "return {redis.call('ZREM', KEYS[1], ARGV[1])}";
  private static final String COUNT =
      PRELUDE + "return {redis.call('ZCARD', room), redis.call('ZCARD', queue)}";

  private final Commands redis;

  RedisRooms(Commands redis) {
    this.redis = redis;
  }

  @Override
  public boolean admit(String room, long member, int capacity, Duration lifetime) {
    return admitOrQueue(room, member, capacity, lifetime, NO_QUEUE) instanceof Turn.Admitted;
  }

  @Override
  public Turn admitOrQueue(
      String room, long member, int capacity, Duration lifetime, QueueRules rules) {
    List<Long> arguments =
        List.of(
            member,
            (long) capacity,
            lifetime.toMillis(),
            (long) rules.limit(),
            rules.patience().toMillis());
    int position = run(ADMIT, room, arguments).getFirst().intValue();
    return switch (position) {
      case 0 -> new Turn.Admitted();
      case -1 -> new Turn.QueueFull();
      default -> new Turn.Waiting(position);
    };
  }

  @Override
  public void keep(String room, Collection<Long> members, Duration lifetime) {
    List<Long> arguments = new ArrayList<>(List.of(lifetime.toMillis()));
    arguments.addAll(members);
    run(KEEP, room, arguments);
  }

  @Override
  public void leave(String room, long member) {
    run(LEAVE, room, List.of(member));
  }

  @Override
  public int count(String room) {
    return run(COUNT, room, List.of()).get(0).intValue();
  }

  @Override
  public int waiting(String room) {
    return run(COUNT, room, List.of()).get(1).intValue();
  }

  private List<Long> run(String script, String room, List<Long> arguments) {
    return redis.run(
        script, List.of("room:" + room, "queue:" + room, "waiting:" + room), arguments);
  }
}
