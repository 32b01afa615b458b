package dev.throng.protocol.json;

import dev.throng.protocol.message.Move;
import dev.throng.protocol.movement.Gait;
import dev.throng.protocol.movement.Pace;
import dev.throng.protocol.movement.Position;
import dev.throng.protocol.movement.Report;
import dev.throng.protocol.movement.Step;
import dev.throng.protocol.wire.MalformedException;
import dev.throng.protocol.wire.MovePacket;
import java.util.Arrays;

/** Packs the JSON form of {@code Move}. Counters wrap, as they do in binary. */
final class JsonMove {
  private JsonMove() {}

  static byte[] toFrame(Move move) throws MalformedException {
    var packet = new MovePacket();
    packet.newestTick = move.getNewestTick();
    if (move.hasHeldMs()
        && Integer.compareUnsigned(move.getHeldMs(), MovePacket.HELD_UNKNOWN) < 0) {
      packet.heldMs = move.getHeldMs();
    }
    packet.partsReceived = move.getPartsReceived();
    packet.nextPage = move.getNextPage();
    packet.pageMask = move.getPageMask();
    packet.wantedCount =
        within("the number wanted", move.getWantedCount(), 0, MovePacket.MAX_WANTED);
    for (int i = 0; i < packet.wantedCount; i++) {
      packet.wanted[i] = within("a wanted id", move.getWanted(i), 0, 0xFFFF);
    }
    packet.firstStep = move.getFirstStep();
    packet.stepCount = within("the number of steps", move.getStepsCount(), 0, MovePacket.MAX_STEPS);
    for (int i = 0; i < packet.stepCount; i++) {
      packet.steps[i] = step(move.getSteps(i));
    }
    if (move.hasReport()) {
      within("the number of steps beside a report", packet.stepCount, 0, 0);
      packet.report = report(move.getReport());
    }
    byte[] frame = new byte[MovePacket.MAX_FRAME_BYTES];
    return Arrays.copyOf(frame, packet.write(frame, 0));
  }

  private static int step(Move.Step step) throws MalformedException {
    int input =
        Step.of(
            within("a step's x", step.getX(), -Step.FULL_PUSH, Step.FULL_PUSH),
            within("a step's z", step.getZ(), -Step.FULL_PUSH, Step.FULL_PUSH),
            within("a facing", step.getFacing(), 0, 255),
            step.getRun(),
            step.getJump());
    return Step.atPace(input, within("a step's pace", step.getPace(), 0, Pace.NUMBERS - 1));
  }

  private static Report report(Move.Report report) throws MalformedException {
    return new Report(
        report.getNumber(),
        report.getCorrection(),
        new Position(report.getX(), report.getY(), report.getZ()),
        within("a facing", report.getFacing(), 0, 255),
        Gait.of(report.getGait()));
  }

  private static int within(String what, int value, int least, int most) throws MalformedException {
    if (value < least || value > most) {
      throw new MalformedException(what + " is " + value + ", outside " + least + " to " + most);
    }
    return value;
  }
}
