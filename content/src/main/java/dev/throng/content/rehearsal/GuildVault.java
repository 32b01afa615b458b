package dev.throng.content.rehearsal;

import dev.throng.engine.goods.BankAccess;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Quota;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** What a {@link Vault} knows of guilds: who may use each bank, and what has been done there. */
public final class GuildVault {
  /**
   * A character's place in a guild.
   *
   * @param limit for a day; null for the leader
   */
  public record Seat(
      long guild, String guildName, boolean deposits, boolean withdraws, @Nullable Quota limit) {}

  private record Taker(long guild, long characterId) {}

  /** Every change to each bank, by guild, so that their number is its version. */
  private final Map<Long, List<BankEntry>> entries = new HashMap<>();

  private final Map<Taker, BankAccess> takings = new HashMap<>();
  private final Map<Long, Holding> holdings;
  private LongFunction<Optional<Seat>> seats = _ -> Optional.empty();

  GuildVault(Map<Long, Holding> holdings) {
    this.holdings = holdings;
  }

  /** Until this says otherwise, nobody is in a guild. It is asked by character, at every use. */
  public void seatBy(LongFunction<Optional<Seat>> lookup) {
    seats = lookup;
  }

  public BankReply answer(long characterId) {
    return seats
        .apply(characterId)
        .<BankReply>map(seat -> see(seat, characterId))
        .orElseGet(BankReply.NoGuild::new);
  }

  boolean allows(List<BankChange> changes) {
    var guilds = new HashSet<Long>();
    return changes.stream()
        .allMatch(
            change ->
                guilds.add(change.guild())
                    && answer(change.characterId()) instanceof BankReply.Seen now
                    && now.version() == change.seen().version()
                    && now.access().allows(change));
  }

  void apply(BankChange change) {
    BankAccess before = ((BankReply.Seen) answer(change.characterId())).access();
    takings.put(new Taker(change.guild(), change.characterId()), before.after(change));
    entries.computeIfAbsent(change.guild(), _ -> new ArrayList<>()).add(change.entry());
    holdings.put(change.guild(), change.after());
  }

  private BankReply.Seen see(Seat seat, long characterId) {
    BankAccess earlier = takings.get(new Taker(seat.guild(), characterId));
    List<BankEntry> all = entries.getOrDefault(seat.guild(), List.of());
    return new BankReply.Seen(
        seat.guildName(),
        new BankAccess(
            seat.guild(),
            seat.deposits(),
            seat.withdraws(),
            seat.limit(),
            earlier == null ? 0 : earlier.day(),
            earlier == null ? Quota.NONE : earlier.taken()),
        all.size(),
        holdings.getOrDefault(seat.guild(), Holding.EMPTY),
        all.reversed().stream().limit(BankEntry.KEPT).toList());
  }
}
