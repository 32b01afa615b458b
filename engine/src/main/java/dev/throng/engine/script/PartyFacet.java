package dev.throng.engine.script;

import dev.throng.api.Party;
import dev.throng.engine.Actor;
import dev.throng.engine.Fellowship;
import dev.throng.engine.Fellowship.Member;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A player's party. */
interface PartyFacet extends Facet {
  @Override
  default @Nullable Party party() {
    Actor player = player();
    Fellowship party = player.party();
    if (!party.exists()) {
      return null;
    }
    return new Party(
        party.id(),
        member(party, party.leader()).map(Member::name).orElse(""),
        party.members().stream().map(Member::name).toList(),
        host().parties().company(player).stream().map(host()::handle).toList(),
        member(party, player.characterId())
            .map(Member::role)
            .filter(role -> !role.isEmpty())
            .orElse(null));
  }

  private static Optional<Member> member(Fellowship party, long characterId) {
    return party.members().stream().filter(each -> each.characterId() == characterId).findFirst();
  }
}
