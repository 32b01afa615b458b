package dev.throng.client.play;

import dev.throng.protocol.message.EntityDescriptor;
import java.util.List;
import java.util.Map;

/**
 * What everyone may know of someone. Text that does not apply is empty.
 *
 * @param kind the id of its class, or of its kind of NPC
 * @param look how to draw an NPC
 * @param scale 1 for the usual size
 * @param effectLooks the looks of its effects, such as a mount
 * @param properties the public ones; each is a Long, a Double, a String or a Boolean
 */
public record Descriptor(
    String name,
    String familyName,
    boolean npc,
    String kind,
    int level,
    String faction,
    Map<String, String> appearance,
    String look,
    double scale,
    List<String> effectLooks,
    boolean talks,
    boolean invulnerable,
    Map<String, Object> properties) {

  static Descriptor of(EntityDescriptor it) {
    return new Descriptor(
        it.getName(),
        it.getFamilyName(),
        it.getNpc(),
        it.getKind(),
        it.getLevel(),
        it.getFaction(),
        it.getAppearanceMap(),
        it.getLook(),
        it.getScalePercent() == 0 ? 1 : it.getScalePercent() / 100.0,
        List.copyOf(it.getEffectLooksList()),
        it.getTalks(),
        it.getInvulnerable(),
        Values.read(it.getPropertiesMap()));
  }
}
