package dev.throng.server.social.moderation;

import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Checked;
import dev.throng.server.social.Society;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.Order;
import dev.throng.server.store.social.moderation.Sanction;
import dev.throng.server.store.social.moderation.Sanctions;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The commands that impose and lift sanctions. */
final class Court {
  private final Society society;
  private final Sanctions sanctions;
  private final Watch watch;

  Court(Society society, Sanctions sanctions, Watch watch) {
    this.society = society;
    this.sanctions = sanctions;
    this.watch = watch;
  }

  CompletableFuture<Answer> impose(Call call) {
    return Typed.term(call.word(1))
        .then(
            term ->
                rule(
                    order(call, term.toString(), Typed.reason(call.word(2))),
                    order -> sanctions.impose(order, term.length()),
                    Court::describe));
  }

  CompletableFuture<Answer> kick(Call call) {
    return rule(order(call, "", Typed.reason(call.word(1))), sanctions::kick, Court::describe);
  }

  CompletableFuture<Answer> lift(Call call) {
    String state = call.deed() == Deed.UNMUTE ? "muted" : "banned";
    return rule(
        order(call, "", Typed.remark("reason", call.word(1))),
        sanctions::lift,
        subject -> subject.name() + " is no longer " + state + ".");
  }

  private <T> CompletableFuture<Answer> rule(
      Checked<Order> order, Function<Order, Checked<T>> deed, Function<T, String> wording) {
    Function<T, CompletableFuture<Answer>> announce =
        done -> watch.spread().thenApply(_ -> new Answer(Verdict.ACCEPTED, wording.apply(done)));
    return order.then(
        it -> society.aside(() -> deed.apply(it)).thenCompose(result -> result.then(announce)));
  }

  private static Checked<Order> order(Call call, String detail, Checked<String> reason) {
    return reason.and(
        why -> call.account().and(whom -> new Checked.Passed<>(call.order(whom, detail, why))));
  }

  private static String describe(Sanction sanction) {
    return sanction.whom() + " is " + sanction.state() + ".";
  }
}
