package dev.throng.client.play;

import dev.throng.protocol.message.EntityDescriptor;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What everyone may know of someone. Text that does not apply is empty.
 *
 * @param kind the id of its class, or of its kind of NPC
 * @param look how to draw an NPC
 * @param scale 1 for the usual size
 * @param effectLooks the looks of its effects, such as a mount
 * @param gearLooks the looks of what a player wears, by gear slot
 * @param properties the public ones; each is a Long, a Double, a String or a Boolean
 * @param guild the name of a player's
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
    Map<String, Object> properties,
    Map<String, String> gearLooks,
    Set<Service> services,
    String guild) {

  /** What an NPC does for those who stand by it. */
  public enum Service {
    VENDOR,
    BANK,
    MAIL,
    CRAFT,
    ENHANCE
  }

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
        Values.read(it.getPropertiesMap()),
        it.getGearLooksMap(),
        servicesOf(it),
        it.getGuild());
  }

  private static Set<Service> servicesOf(EntityDescriptor it) {
    Set<Service> services = EnumSet.noneOf(Service.class);
    for (var service : it.getServicesList()) {
      switch (service) {
        case SERVICE_VENDOR -> services.add(Service.VENDOR);
        case SERVICE_BANK -> services.add(Service.BANK);
        case SERVICE_MAIL -> services.add(Service.MAIL);
        case SERVICE_CRAFT -> services.add(Service.CRAFT);
        case SERVICE_ENHANCE -> services.add(Service.ENHANCE);
        case SERVICE_UNSPECIFIED, UNRECOGNIZED -> {}
      }
    }
    return Collections.unmodifiableSet(services);
  }
}
