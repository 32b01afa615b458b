package dev.throng.server.simulation;

import static dev.throng.server.simulation.TestRealm.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.throng.client.core.view.View;
import dev.throng.client.play.Belongings;
import dev.throng.client.play.Pick;
import dev.throng.content.rehearsal.GuildVault;
import dev.throng.content.rehearsal.Vault;
import dev.throng.engine.Output;
import dev.throng.engine.goods.BankChange;
import dev.throng.engine.goods.BankEntry;
import dev.throng.engine.goods.BankReply;
import dev.throng.engine.goods.Holding;
import dev.throng.engine.goods.Letter;
import dev.throng.engine.goods.LetterChange;
import dev.throng.engine.goods.Slot;
import dev.throng.engine.goods.Stack;
import dev.throng.engine.goods.Unique;
import dev.throng.engine.rules.GuildRules;
import dev.throng.protocol.json.JsonFrames;
import dev.throng.protocol.message.GuildBank;
import dev.throng.protocol.wire.Frames;
import dev.throng.protocol.wire.MovePacket;
import dev.throng.protocol.wire.PlayLimits;
import dev.throng.server.settings.GameSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The most that a character can hold, on its way to clients that read and that do not. */
class LargeStateTests {
  private static final int SLOTS = 500;
  private static final String BODY = "🐗".repeat(Letter.LONGEST_BODY);
  private static final String SUBJECT = "🐗".repeat(Letter.LONGEST_SUBJECT);

  /** All that a script may write on an item, in the widest characters. */
  private static final Map<String, Object> DATA = Map.of("a", "龍".repeat(491));

  private static Fair fair;

  private final TestRealm realm = fair.open(1, new Weather(0.02, 0, 40, 10));
  private long latestId;

  @BeforeAll
  static void readGame(@TempDir Path folder) throws Exception {
    fair = new Fair(folder);
  }

  @ParameterizedTest(name = "on UDP: {0}")
  @ValueSource(booleans = {true, false})
  void fullestBagBankAndMailboxReachAPlayerInACrowd(boolean udp) {
    List<Player> crowd = Habits.crowd(realm, 60, 20, "龍".repeat(20));
    crowd.stream().limit(20).forEach(Player::spin);
    Player hoarder = realm.connect(hoarder(), "hoarder", new View());
    hoarder.line.blocksUdp = !udp;
    var shown = new ArrayList<Belongings>();
    hoarder.desk.inventory().onChange(shown::add);
    realm.await("the hoarder enters", 5, hoarder::isPlaying);

    int smith = Fair.smith(realm, hoarder);
    assertThat(shown).as("the view does not wait for the bag").isEmpty();
    var listed = hoarder.desk.mail().list(0);
    Fair.accept(realm, hoarder.desk.inventory().openBank(smith));
    assertThat(shown)
        .extracting(it -> it.bag().size(), it -> it.bank().size())
        .containsExactly(tuple(SLOTS, 0), tuple(SLOTS, SLOTS));
    assertThat(shown.getLast().bank()).allMatch(it -> it.stack().data().equals(DATA));

    Fair.accept(realm, listed);
    var letters = new ArrayList<>(hoarder.desk.mail().page().orElseThrow().letters());
    while (letters.size() < 5) {
      Fair.accept(realm, hoarder.desk.mail().list(letters.size()));
      letters.addAll(hoarder.desk.mail().page().orElseThrow().letters());
    }
    assertThat(hoarder.desk.mail().page().orElseThrow().total()).isEqualTo(Letter.MAILBOX);
    assertThat(letters).allMatch(it -> it.body().equals(BODY) && it.items().size() == 8);
    assertThat(hoarder.core.usesUdp()).isEqualTo(udp);
    assertThat(hoarder.view().size()).isEqualTo(crowd.size() + 1);
    assertThat(realm.drops("message_too_large")).isZero();
  }

  @Test
  void fullestGuildBankReachesAPlayerWhoThenMakesABurstOfWithdrawals() {
    int slots = GuildRules.Bank.MOST_SLOTS;
    Player member = realm.join("member", at(1, 0));
    Vault vault = realm.store.vault;
    vault
        .guilds()
        .seatBy(_ -> Optional.of(new GuildVault.Seat(1L << 50, "Foxes", true, true, null)));
    var filling =
        new BankChange(
            (BankReply.Seen) vault.guilds().answer(member.characterId),
            member.characterId,
            new BankEntry("龍".repeat(32), Fair.relic(0), 1, 0),
            List.of(),
            relics(Slot.Place.BANK, slots));
    assertThat(
            vault.commit(new Output.Commit(1, List.of(), List.of(), List.of(), List.of(filling))))
        .isTrue();

    Fair.accept(realm, member.desk.act(Banking.opening(0)));
    assertThat(Banking.shown(member))
        .flatMap(GuildBank::getItemsList)
        .hasSize(slots)
        .allMatch(it -> it.getStack().getDataCount() == 1);
    member.heard.clear();
    var burst =
        IntStream.range(0, 8).mapToObj(i -> member.desk.act(Banking.withdrawing(i))).toList();
    burst.forEach(each -> Fair.accept(realm, each));
    realm.await(
        "all eight in the log",
        300,
        () -> Banking.shown(member).stream().anyMatch(it -> it.getLogCount() == 1 + 8));

    assertThat(Banking.shown(member).stream().filter(it -> !it.getMore()).count())
        .as("times that it is shown")
        .isLessThanOrEqualTo(2);
    assertThat(realm.drops("message_too_large")).isZero();
  }

  @ParameterizedTest(name = "reads its socket: {0}")
  @ValueSource(booleans = {true, false})
  void hoarderWhoAcknowledgesNothingIsTurnedOut(boolean readsSocket) {
    var puppet = new Puppet(realm, realm.newAddress());
    long characterId = hoarder();
    puppet.enter(realm.ticketFor(characterId, false), characterId);
    realm.await("it enters", 5, () -> puppet.entered != null);
    puppet.line.deaf = !readsSocket;
    for (int second = 0; second < 20 && realm.gauge("connections") > 0; second++) {
      puppet.send(new MovePacket());
      realm.run(1);
    }

    assertThat(realm.disconnects("too_slow")).isOne();
    assertThat(puppet.line.streamBytesDown).isLessThan(64_000);
    realm.assertReturnsToBaseline();
  }

  @Test
  void partnerWhoKeepsChangingAHugeOfferCannotHaveOneTurnedOut() {
    Player pest = realm.connect(hoarder(), "hoarder", new View());
    Player victim = realm.join("victim", at(2, 0));
    realm.await("the bag", 120, () -> pest.desk.inventory().belongings().isPresent());
    Fair.accept(realm, pest.desk.trading().request(victim.entityId()));
    Fair.accept(realm, victim.desk.trading().request(pest.entityId()));
    List<Pick> bag = pest.desk.inventory().belongings().orElseThrow().bag();
    for (int offer = 0; offer < 60; offer++) {
      var _ = pest.desk.trading().offer(bag.subList(offer % 2, offer % 2 + 12), Map.of());
      realm.run(0.04);
    }
    Fair.accept(realm, victim.desk.trading().offer(List.of(), Map.of("gold", 1L)));

    assertThat(victim.desk.trading().current().orElseThrow().theirs().items())
        .isEqualTo(bag.subList(1, 13).stream().map(Pick::stack).toList());
  }

  @Test
  void longestLetterIsTaken() {
    Player writer = realm.connect(hoarder(), "hoarder", new View());
    String name = "龍".repeat(32);
    long reader = realm.createCharacter(name, at(0, 0));
    realm.await("the bag", 120, () -> writer.desk.inventory().belongings().isPresent());
    List<Pick> items = writer.desk.inventory().belongings().orElseThrow().bag().subList(492, 500);
    Fair.accept(realm, writer.desk.mail().send(name, SUBJECT, BODY, items, Map.of("gold", 9L), 0));

    assertThat(realm.store.vault.mailbox(reader)).map(Letter::body).containsExactly(BODY);
  }

  @Test
  void longestLetterFitsALineOfJsonThatEscapesAllButAscii() throws Exception {
    String boar = "\\ud83d\\udc17";
    String pick =
        "{'slot':{'place':'PLACE_BAG','index':499},'count':'1','item':'%s','id':'%s'}"
            .formatted(Fair.relic(0), 1L << 52);
    String line =
        "{'action':{'number':1,'mailSend':{'to':'%s','subject':'%s','body':'%s','items':[%s]}}}"
            .formatted(
                boar.repeat(64),
                boar.repeat(Letter.LONGEST_SUBJECT),
                boar.repeat(Letter.LONGEST_BODY),
                String.join(",", Collections.nCopies(Letter.MOST_STACKS, pick)))
            .replace('\'', '"');
    byte[] frame = JsonFrames.toFrame(line);

    assertThat(line).hasSizeLessThan(GameSettings.Limits.DEFAULT.frameBytes());
    assertThat(frame).hasSizeLessThan(PlayLimits.MAX_ACTION_BYTES);
    assertThat(Frames.decode(frame, 0, frame.length).getAction().getMailSend().getBody())
        .isEqualTo(BODY);
  }

  private long hoarder() {
    long characterId = realm.createCharacter("hoarder", at(1, 0));
    var letters = new ArrayList<LetterChange>();
    for (long id = 1; id <= Letter.MAILBOX; id++) {
      Holding attached = relics(Slot.Place.BAG, Letter.MOST_STACKS);
      letters.add(
          new LetterChange.Posted(
              new Letter(
                  ++latestId,
                  0,
                  characterId,
                  0,
                  "",
                  SUBJECT,
                  BODY,
                  id,
                  0,
                  false,
                  false,
                  attached)));
    }
    Holding own = relics(Slot.Place.BAG, SLOTS).withExpansions(1).withMoney("gold", 10);
    var share = new Output.Share(characterId, 0, own, relics(Slot.Place.BANK, SLOTS), null);
    assertThat(realm.store.vault.commit(new Output.Commit(1, List.of(share), List.of(), letters)))
        .isTrue();
    return characterId;
  }

  private Holding relics(Slot.Place place, int count) {
    var stacks = new TreeMap<Slot, Stack>();
    for (int i = 0; i < count; i++) {
      var unique = new Unique((1L << 52) + ++latestId, new TreeMap<>(), 0, 0, new TreeMap<>(DATA));
      stacks.put(Slot.of(place, i), new Stack(Fair.relic(i), 1, false, unique));
    }
    return new Holding(new TreeMap<>(), stacks, 0, List.of());
  }
}
