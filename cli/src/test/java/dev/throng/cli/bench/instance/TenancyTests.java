package dev.throng.cli.bench.instance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

class TenancyTests {
  @Test
  void growthIsSharedAmongTheInstances() {
    var line = new JsonObject();
    tenancy(100, 100, 500).addTo(line);
    assertThat(tenancy(100, 100, 500).failures()).isEmpty();
    assertThat(line.get("instance_heap_kb").getAsInt()).isEqualTo(256);
    assertThat(line.get("instance_rss_kb").getAsInt()).isEqualTo(512);
  }

  @Test
  void eachPartyMustBeTogetherInAScriptedZoneOfItsOwn() {
    assertThat(tenancy(99, 99, 500).failures())
        .containsExactly("the server ran 99 instances, not 100");
    assertThat(tenancy(100, 1, 500).failures())
        .containsExactly("only 1 of 100 instances had scripts of their own");
    assertThat(tenancy(100, 100, 495).failures())
        .containsExactly("5 players were not in a dungeon with their party");
  }

  private static Tenancy tenancy(int running, int scripted, int together) {
    return new Tenancy(
        new Dungeons(500),
        running,
        scripted,
        together,
        new Tenancy.Memory(40, 300),
        new Tenancy.Memory(65, 350));
  }
}
