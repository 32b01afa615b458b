package dev.throng.content.rehearsal;

import dev.throng.engine.Input;
import dev.throng.engine.Output;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.MailQuery;
import dev.throng.engine.goods.MailReply;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Stands in for the database in a {@link Rehearsal}, and can be made slow or wilful. */
public final class Clerk {
  /** What a zone has asked, and the way back to that zone. */
  private record Request(Output output, Consumer<Input> answers) {}

  private final Consumer<Output.Save> saves;
  private final Vault vault;
  private final ArrayDeque<Request> waiting = new ArrayDeque<>();
  private boolean stalled;
  private Predicate<Output.Commit> refuses = _ -> false;

  Clerk(Consumer<Input> notices, Consumer<Output.Save> saves) {
    this.saves = saves;
    vault = new Vault(notices::accept);
  }

  public Vault vault() {
    return vault;
  }

  /** Has saves and commits wait, and questions fail, until {@link #resume}. */
  public void stall() {
    stalled = true;
  }

  public void resume() {
    stalled = false;
    while (!waiting.isEmpty()) {
      Request next = waiting.removeFirst();
      take(next.output(), next.answers());
    }
  }

  public void refuse(Predicate<Output.Commit> which) {
    refuses = which;
  }

  boolean isStalled() {
    return stalled;
  }

  void take(Output output, Consumer<Input> answers) {
    switch (output) {
      case Output.Save _, Output.Commit _ when stalled ->
          waiting.addLast(new Request(output, answers));
      case Output.Save save when vault.supports(save.characterId(), save.follows()) -> {
        saves.accept(save);
        if (save.commit() != 0) {
          answers.accept(new Input.Committed(save.characterId(), save.commit()));
        }
      }
      case Output.Commit commit -> write(commit, answers);
      case Output.AskMail(long request, long characterId, MailQuery query) ->
          answers.accept(
              new Input.MailAnswered(
                  request,
                  stalled ? new MailReply.Unavailable() : vault.answer(characterId, query)));
      case Output.AskBank(long request, long characterId) ->
          answers.accept(
              new Input.BankAnswered(
                  request,
                  stalled ? new BankReply.Unavailable() : vault.guilds().answer(characterId)));
      default -> {}
    }
  }

  private void write(Output.Commit commit, Consumer<Input> answers) {
    boolean written = !refuses.test(commit) && vault.commit(commit);
    for (Output.Share share : commit.shares()) {
      if (written) {
        Optional.ofNullable(share.save()).ifPresent(saves);
        answers.accept(new Input.Committed(share.characterId(), commit.number()));
      } else {
        answers.accept(new Input.Refused(share.characterId(), commit.number()));
      }
    }
  }
}
