package dev.throng.engine.ledger;

import dev.throng.engine.Actor;
import dev.throng.engine.Happening;
import dev.throng.engine.Output;
import dev.throng.engine.Stage;
import dev.throng.protocol.message.ActionResult;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.Verdict;

/** Acts on the store's answers: shows players what has been committed, and undoes what was not. */
final class Settlement {
  private final Stage stage;
  private final Display display;

  Settlement(Stage stage, Display display) {
    this.stage = stage;
    this.display = display;
  }

  void greet(Actor player, Account account) {
    display.greet(player, account.committed);
  }

  void committed(Actor player, Account account, long number) {
    while (!account.pending.isEmpty() && account.pending.getFirst().number <= number) {
      Account.Pending commit = account.pending.removeFirst();
      Worth before = account.committed;
      account.committed = commit.after;
      account.committedNumber = commit.number;
      display.changed(player, before, commit.after);
      stage.post(new Happening.GoodsCommitted(player, before.own(), commit.after.own()));
      commit.notes.forEach(note -> announce(player, note));
    }
  }

  /** Every later commit rests on the refused one, so the store will refuse those too. */
  void refused(Actor player, Account account, long number) {
    if (account.open != null) {
      throw new IllegalStateException("a transaction came before the tick's inputs had ended");
    } else if (account.pending.isEmpty() || account.pending.getFirst().number != number) {
      return;
    }
    boolean entangled = account.unsound;
    for (Account.Pending commit : account.pending) {
      entangled |= commit.entangled;
      commit.notes.forEach(note -> retract(player, note));
    }
    account.pending.clear();
    account.working = account.committed;
    if (entangled) {
      turnOut(player, account); // Its saves still name the refused commit, so none is written.
    } else {
      stage.rewindSaves(player, account.committedNumber);
    }
  }

  void turnOut(Actor player, Account account) {
    if (!account.unsound) {
      account.unsound = true;
      stage.tallies().count("items.players.turned.out");
      stage.output(new Output.Unsound(player.characterId()));
    }
  }

  void answer(Request request, Verdict verdict, String message) {
    stage.tallies().count(verdict == Verdict.ACCEPTED ? "actions.accepted" : "actions.refused");
    ActionResult.Builder result =
        ActionResult.newBuilder()
            .setNumber(request.number())
            .setVerdict(verdict)
            .setMessage(message);
    stage.tell(request.player(), Envelope.newBuilder().setActionResult(result).build());
  }

  private void announce(Actor player, Account.Note note) {
    display.gained(player, note.reason(), note.gains());
    for (Envelope message : note.news()) {
      stage.tell(player, message);
      if (message.hasEnhanced()) {
        stage.post(new Happening.Tempered(player, message.getEnhanced()));
      }
    }
    if (note.action() != 0) {
      answer(new Request(player, note.action()), Verdict.ACCEPTED, "");
    }
    stage.post(new Happening.Settled(player, note.operation(), true));
    note.gains()
        .forEach(
            (item, count) ->
                stage.post(new Happening.Acquired(player, item, count, note.reason())));
  }

  private void retract(Actor player, Account.Note note) {
    stage.tallies().count("items.operations.undone");
    if (note.action() != 0) {
      answer(
          new Request(player, note.action()),
          Verdict.NOT_SAVED,
          "That could not be saved, and has been undone.");
    }
    stage.post(new Happening.Settled(player, note.operation(), false));
  }
}
