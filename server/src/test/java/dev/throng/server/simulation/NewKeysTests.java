package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NewKeysTests {
  /** No simulation lasts four billion datagrams, so this one winds the server's count forward. */
  @Test
  void sessionWhoseKeyIsSpentResumesWithAnother() throws ReflectiveOperationException {
    var realm = TestRealm.seeded(1);
    Player ann = realm.join("Ann", at(0, 0));
    ann.spin();
    realm.run(1);
    var paths = (Map<?, ?>) read(read(ann.node().switchboard, "udp"), "paths");
    Object cipher = read(paths.values().iterator().next(), "cipher");
    field(cipher, "nextSequence").setLong(cipher, (1L << 32) - 2);

    realm.run(3);

    assertThat(realm.disconnects("keys_spent")).isEqualTo(1);
    assertThat(ann.core.continuity().resumes()).isEqualTo(1);
    assertThat(ann.core.usesUdp()).isTrue();
  }

  private static Object read(Object holder, String name) throws ReflectiveOperationException {
    return field(holder, name).get(holder);
  }

  private static Field field(Object holder, String name) throws NoSuchFieldException {
    Field field = holder.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
