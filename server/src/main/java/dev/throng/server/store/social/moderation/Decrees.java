package dev.throng.server.store.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Checked;
import dev.throng.server.store.social.guild.Intervention;
import dev.throng.server.store.social.guild.Intervention.Target;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Operators' orders about guilds. */
public final class Decrees {
  /** How an operator has named a guild. With no realm, the name must be in only one. */
  public record Named(@Nullable String realm, String nameKey) {}

  /** A guild as it was, and the characters who are in it or were invited. */
  public record Enacted(Target guild, Set<Long> concerned) {}

  private final Warrants warrants;

  Decrees(Warrants warrants) {
    this.warrants = warrants;
  }

  public Checked<Enacted> rename(Order order, Named guild, String name, Set<String> nameKeys) {
    return enact(order, guild, (guilds, target) -> guilds.rename(target, name, nameKeys));
  }

  public Checked<Enacted> disband(Order order, Named guild, boolean forfeit) {
    return enact(order, guild, (guilds, target) -> guilds.disband(target, forfeit));
  }

  private Checked<Enacted> enact(
      Order order, Named guild, BiFunction<Intervention, Target, Checked<Set<Long>>> deed) {
    return warrants.carryOut(
        order,
        hearing -> {
          var guilds = new Intervention(hearing.sql(), order.at().toEpochMilli());
          return only(guilds.find(guild.realm(), guild.nameKey()))
              .and(
                  target ->
                      deed.apply(guilds, target)
                          .and(concerned -> new Checked.Passed<>(new Enacted(target, concerned))));
        });
  }

  private static Checked<Target> only(List<Target> found) {
    return switch (found.size()) {
      case 0 -> Checked.failed(Verdict.UNKNOWN, "There is no guild of that name.");
      case 1 -> new Checked.Passed<>(found.getFirst());
      default -> Subject.inSeveral(found.stream().map(Target::realm).toList());
    };
  }
}
