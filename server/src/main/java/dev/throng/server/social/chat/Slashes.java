package dev.throng.server.social.chat;

import dev.throng.engine.chat.Invocation;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.rules.SlashCommand;
import dev.throng.protocol.message.Command;
import dev.throng.protocol.message.Commands;
import dev.throng.protocol.message.Verdict;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.Verb;
import dev.throng.server.social.gate.Gate;
import dev.throng.server.store.social.moderation.Deed;
import dev.throng.server.store.social.moderation.ModerationStore;
import dev.throng.server.store.social.moderation.Order;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Slash commands: the server's own, and those that the rules declare for scripts. */
final class Slashes {
  private static final Logger LOG = LoggerFactory.getLogger(Slashes.class);

  private final Society society;
  private final Gate gate;
  private final ModerationStore store;

  Slashes(Society society, Gate gate, ModerationStore store) {
    this.society = society;
    this.gate = gate;
    this.store = store;
  }

  static Answer answerOf(Ruling ruling) {
    return ruling instanceof Ruling.Refused(Verdict verdict, String message)
        ? new Answer(verdict, message)
        : Answer.DONE;
  }

  /** Those that a guest may run, by name. */
  Commands menuOf(Guest guest) {
    var open = new TreeMap<String, Verb>();
    all()
        .filter(verb -> verb.isOpenTo().test(guest))
        .forEach(verb -> open.putIfAbsent(verb.name(), verb));
    Commands.Builder menu = Commands.newBuilder();
    for (Verb verb : open.values()) {
      menu.addCommandsBuilder()
          .setName(verb.name())
          .setUsage(verb.usage())
          .setDescription(verb.description());
    }
    return menu.build();
  }

  CompletableFuture<Answer> run(Guest guest, Command typed) {
    String name = typed.getName().toLowerCase(Locale.ROOT);
    List<Verb> named = all().filter(verb -> verb.name().equals(name)).toList();
    if (named.isEmpty()) {
      return new Answer(Verdict.UNKNOWN, "There is no such command.").now();
    }
    return named.stream()
        .filter(verb -> verb.isOpenTo().test(guest))
        .findFirst()
        .map(verb -> verb.run().apply(guest, typed.getArguments()))
        .orElseGet(() -> new Answer(Verdict.NOT_PERMITTED, "You may not use /" + name + ".").now());
  }

  /** Of two with one name, the server's comes first. */
  private Stream<Verb> all() {
    return Stream.concat(
        society.verbs().stream(), society.rules().commands().values().stream().map(this::verbOf));
  }

  private Verb verbOf(SlashCommand command) {
    return new Verb(
        command.id(),
        command.usage(),
        command.description(),
        guest -> guest.standing.staff || !command.staff(),
        (guest, arguments) ->
            gate.admit(guest, new Gate.Draft(Gate.Use.COMMAND, arguments))
                .thenCompose(text -> text.then(passed -> invoke(guest, command, passed))));
  }

  private CompletableFuture<Answer> invoke(Guest guest, SlashCommand command, String arguments) {
    var typed = new Invocation(command.id(), arguments);
    return command.staff() ? underWarrant(guest, typed) : consult(guest, typed);
  }

  /** Like the staff's other deeds, it is not done unless their log has it. */
  private CompletableFuture<Answer> underWarrant(Guest guest, Invocation typed) {
    var order =
        new Order(
            new Order.Agent(guest.accountId, guest.name),
            Deed.COMMAND,
            null,
            ("/" + typed.command() + " " + typed.arguments()).strip(),
            "",
            Instant.ofEpochMilli(society.wallMs()));
    return society
        .aside(() -> store.warrants().issue(order))
        .thenCompose(
            issued ->
                issued.then(
                    warrant ->
                        consult(guest, typed)
                            .thenCompose(answer -> conclude(warrant.entry(), answer))));
  }

  /** The player must hear what came of it, even if the log cannot. */
  private CompletableFuture<Answer> conclude(long entry, Answer answer) {
    return society
        .aside(
            () -> {
              store.log().conclude(entry, answer);
              return answer;
            })
        .exceptionally(
            failure -> {
              LOG.warn("Entry {} of the staff log lacks its outcome", entry, failure);
              return answer;
            });
  }

  private static CompletableFuture<Answer> consult(Guest guest, Invocation typed) {
    return guest.berth.consult(typed).thenApply(Slashes::answerOf);
  }
}
