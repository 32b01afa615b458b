package dev.throng.server.social.moderation;

import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.PlayerReport;
import dev.throng.protocol.message.Verdict;
import dev.throng.protocol.movement.Position;
import dev.throng.server.peers.Peers;
import dev.throng.server.social.Answer;
import dev.throng.server.social.Berth;
import dev.throng.server.social.Guest;
import dev.throng.server.social.Society;
import dev.throng.server.social.chat.Chats;
import dev.throng.server.social.gate.Gate;
import dev.throng.server.social.gate.Pace;
import dev.throng.server.store.SocialStore;
import dev.throng.server.store.social.People;
import dev.throng.server.store.social.moderation.Report;
import dev.throng.server.store.social.moderation.Reports;
import dev.throng.server.store.social.moderation.Role;
import dev.throng.server.text.NameKeys;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Takes players' reports, adds what the server knows, and tells the staff who are online. */
final class Complaints {
  /** Of all that the reporter could have heard, and as many again of the subject's own. */
  static final int MOST_LINES = 40;

  private static final Answer FILED = new Answer(Verdict.ACCEPTED, "The staff have your report.");

  record Filed(long id, String realm, String reporter, String subject, long subjectAccount) {}

  private static final Peers.Topic<Filed> REPORTS = new Peers.Topic<>("reports", Filed.class);

  private final Society society;
  private final People people;
  private final Reports reports;
  private final Gate gate;
  private final Chats chats;
  private final Hands hands;
  private final Watch watch;

  /** Of tries. The database limits those that succeed. */
  private final Pace tries;

  Complaints(Society society, SocialStore store, Gate gate, Chats chats, Hands hands, Watch watch) {
    this.society = society;
    this.gate = gate;
    this.chats = chats;
    this.hands = hands;
    this.watch = watch;
    people = store.people();
    reports = store.moderation().reports();
    tries = new Pace(society, "reports", 10, 10_000);
    society
        .means()
        .peers()
        .hear(REPORTS, filed -> society.thread().execute(() -> tellStaff(filed)));
  }

  CompletableFuture<Answer> take(Guest reporter, PlayerReport report) {
    return tries.allow(
        reporter,
        () ->
            gate.admit(reporter, new Gate.Draft(Gate.Use.REPORT, report.getReason()))
                .thenCompose(
                    admitted -> admitted.then(reason -> take(reporter, report.getName(), reason))));
  }

  void forget(Guest guest) {
    tries.left(guest);
  }

  void tick(long nowMs) {
    tries.tick(nowMs);
  }

  private CompletableFuture<Answer> take(Guest reporter, String name, String reason) {
    return society
        .aside(() -> people.find(reporter.realm(), NameKeys.of(name)))
        .thenCompose(
            found -> {
              if (found.isEmpty()) {
                return new Answer(Verdict.UNKNOWN, "There is no character of that name.").now();
              } else if (found.get().accountId() == reporter.accountId) {
                return new Answer(Verdict.WRONG_TARGET, "You cannot report yourself.").now();
              }
              return draft(reporter, found.get(), reason).thenCompose(this::file);
            });
  }

  private CompletableFuture<Reports.Draft> draft(Guest guest, People.Entry subject, String reason) {
    var here =
        new Hands.Fix(guest.zone, guest.berth.figure().map(Berth.Figure::position).orElse(null));
    Report.Witness reporter = witness(guest.accountId, guest.characterId, guest.name, here);
    return hands
        .locate(subject.characterId())
        .thenCombine(
            chats.heardBy(guest),
            (fix, heard) ->
                new Reports.Draft(
                    guest.realm(),
                    reporter,
                    witness(
                        subject.accountId(),
                        subject.characterId(),
                        subject.name(),
                        fix.orElse(null)),
                    reason,
                    excerpt(heard, subject)));
  }

  private CompletableFuture<Answer> file(Reports.Draft draft) {
    Instant now = Instant.ofEpochMilli(society.wallMs());
    return society
        .aside(() -> reports.file(draft, now))
        .thenCompose(filed -> filed.then(id -> announce(id, draft)));
  }

  private CompletableFuture<Answer> announce(long id, Reports.Draft draft) {
    Report.Witness subject = draft.subject();
    var filed =
        new Filed(id, draft.realm(), draft.reporter().name(), subject.name(), subject.accountId());
    society.means().peers().announce(REPORTS, filed);
    return FILED.now();
  }

  private void tellStaff(Filed filed) {
    Role accused = watch.roleOf(filed.subjectAccount());
    String text =
        "%s has reported %s. Read it with /reports %s"
            .formatted(filed.reporter(), filed.subject(), filed.id());
    for (Guest guest : society.guests()) {
      if (guest.standing.staff
          && guest.realm().equals(filed.realm())
          && watch.roleOf(guest.accountId).outranks(accused)) {
        society.notify(guest, text);
      }
    }
  }

  /** A busy channel cannot push out what the subject said. Whispers with others are left out. */
  private static List<Report.Line> excerpt(List<Chats.Heard> heard, People.Entry subject) {
    var lines = new ArrayList<Report.Line>();
    int own = 0;
    for (Chats.Heard each : heard.reversed()) {
      ChatLine line = each.line();
      boolean theirs = each.speaker() == subject.characterId();
      boolean concerns = theirs || line.getTo().isEmpty() || line.getTo().equals(subject.name());
      if (concerns && (lines.size() < MOST_LINES || (theirs && own++ < MOST_LINES))) {
        lines.add(
            new Report.Line(
                line.getSentMs(),
                line.getChannel(),
                line.getSender(),
                line.getTo(),
                withLinks(line),
                line.getEmote()));
      }
    }
    return lines.reversed();
  }

  private static String withLinks(ChatLine line) {
    String text = line.getText();
    for (ChatLine.Link link : line.getLinksList()) {
      text =
          text.replaceFirst(
              "\uFFFC", Matcher.quoteReplacement("[" + link.getKind().getName() + "]"));
    }
    return text;
  }

  private static Report.Witness witness(
      long accountId, long characterId, String name, Hands.@Nullable Fix fix) {
    Position at = fix == null ? null : fix.position();
    return new Report.Witness(
        accountId,
        characterId,
        name,
        fix == null ? "" : fix.zone().toString(),
        at == null ? null : Report.Point.of(at));
  }
}
