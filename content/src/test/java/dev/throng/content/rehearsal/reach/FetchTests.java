package dev.throng.content.rehearsal.reach;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.api.Event.Fetched;
import dev.throng.api.HttpCall;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.remote.Reply;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FetchTests {
  private final Outpost outpost;

  FetchTests(@TempDir Path folder) {
    outpost = new Outpost(folder);
  }

  @Test
  void answerComesToTheHandlersOfItsNameWithItsContext() {
    outpost.realm().answerWith(_ -> new Reply.Response(201, "[7]", List.of(7L)));
    var call = new HttpCall("shop", "/a b", Map.of("n", 2), null, "delete", Map.of("X-Why", "So"));
    outpost.game.run((zone, _) -> zone.fetch("sold", call, 5));

    assertThat(outpost.sent())
        .containsExactly(
            new Ask.Fetch(
                "shop",
                "DELETE",
                "/a b",
                new TreeMap<>(Map.of("n", "2")),
                new TreeMap<>(Map.of("x-why", "So")),
                null));
    assertThat(outpost.heard(Fetched.class))
        .containsExactly(new Fetched("sold", 201, "[7]", List.of(7L), null, 5L));
  }

  @Test
  void requestThatCouldPassForAnotherIsTheScriptsError() {
    for (String path : List.of("/../admin", "/a/..", "/./a", "/a\\..\\b", "/..;/b")) {
      assertRefused(HttpCall.get("shop", path, Map.of()), "must not have . or ..");
    }
    for (String path : List.of("@elsewhere.test/", ".elsewhere.test", "http://elsewhere.test/")) {
      assertRefused(HttpCall.get("shop", path, Map.of()), "must start with /");
    }
    for (String name : List.of("Host", "content-length", "Transfer-Encoding", "a b", "a:b")) {
      assertRefused(withHeader(name, "1"), "cannot send a header called");
    }
    assertRefused(withHeader("x-name", "Ada\r\nx-admin: yes"), "one line of printable ASCII");
    assertRefused(new HttpCall("shop", null, null, null, "CONNECT", null), "must be one of GET");
    assertRefused(new HttpCall("shop", null, null, "body", "GET", null), "has no body");
    assertRefused(HttpCall.get("shop", "", Map.of("ids", List.of(1))), "a flag, a number or text");
    assertRefused(HttpCall.post("shop", "", "x".repeat(64_000)), "larger than the limit");
    assertThat(outpost.sent()).isEmpty();
  }

  private static HttpCall withHeader(String name, String value) {
    return new HttpCall("shop", null, null, null, null, Map.of(name, value));
  }

  private void assertRefused(HttpCall call, String message) {
    assertThat(outpost.game.failureOf((zone, _) -> zone.fetch("it", call, null))).contains(message);
  }
}
