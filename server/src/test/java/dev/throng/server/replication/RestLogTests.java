package dev.throng.server.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.throng.protocol.message.CellChanges;
import dev.throng.protocol.message.CellChanges.Resting;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MalformedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RestLogTests {
  private final RestLog known =
      RestLog.empty(0, 0)
          .next(
              1,
              Set.of(),
              IntStream.rangeClosed(1, 1_000).mapToObj(RestLogTests::resting).toList());

  @Test
  void aViewerThatIsBehindByLessThanABaselineGetsOnlyTheChanges() throws Exception {
    assertThat(catchUpAfter(500)).hasSize(500).noneMatch(CellChanges::getReset);
  }

  @Test
  void oneThatIsFurtherBehindGetsABaseline() throws Exception {
    List<CellChanges> messages = catchUpAfter(5_000);
    assertThat(messages.getFirst().getReset()).isTrue();
    assertThat(messages).flatMap(CellChanges::getRestedList).hasSize(1_000);
  }

  /** One more entity comes to rest and moves off again, by turns. */
  private List<CellChanges> catchUpAfter(int changes) throws MalformedException {
    RestLog log = known;
    for (int tick = 2; tick < 2 + changes; tick += 2) {
      log = log.next(tick, Set.of(), List.of(resting(2_000)));
      log = log.next(tick + 1, Set.of(2_000), List.of());
    }
    var frames = new ArrayList<byte[]>();
    log.catchUp(known, frames::add);
    var messages = new ArrayList<CellChanges>();
    for (byte[] frame : frames) {
      messages.add(Frames.decode(frame, 0, frame.length).getCellChanges());
    }
    return messages;
  }

  private static Resting resting(int id) {
    return Resting.newBuilder().setId(id).setX(id).build();
  }
}
