package dev.throng.engine.script;

import dev.throng.api.Entity;
import dev.throng.api.HttpCall;
import dev.throng.api.ScriptException;
import dev.throng.api.Zone;
import dev.throng.engine.Actor;
import dev.throng.engine.Stage;
import dev.throng.engine.chat.Earshot;
import dev.throng.engine.chat.Proclamation;
import dev.throng.engine.plugin.Names;
import dev.throng.engine.plugin.Text;
import dev.throng.engine.reach.Errand;
import dev.throng.engine.reach.RealmSheet;
import dev.throng.engine.remote.Ask;
import dev.throng.engine.rules.Channel;
import dev.throng.engine.rules.Leaderboard;
import dev.throng.engine.variables.Scalars;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The side of a {@link ZoneHandle} that reaches beyond the zone. */
interface ReachFacet extends Zone {
  int LARGEST_CONTEXT = 1_000;
  int LARGEST_DATA = 4_000;

  Host host();

  @Override
  default @Nullable Object realmVariable(String name) {
    return host().call().toRead().copyOut(name, host().outreach().variable(variableName(name)));
  }

  @Override
  default void setRealmVariable(String name, @Nullable Object value, @Nullable Object context) {
    write(new Ask.Put(variableName(name), realmValue(name, value)), context);
  }

  @Override
  default void addToRealmVariable(String name, long amount, @Nullable Object context) {
    write(new Ask.Add(variableName(name), amount), context);
  }

  @Override
  default void compareAndSetRealmVariable(
      String name, @Nullable Object expected, @Nullable Object value, @Nullable Object context) {
    write(
        new Ask.Swap(variableName(name), realmValue(name, expected), realmValue(name, value)),
        context);
  }

  @Override
  default void broadcast(String name, @Nullable Object data, @Nullable String map) {
    Text.name("a broadcast's name", name);
    Object taken = host().call().toWrite().copyIn("a broadcast's data", data, LARGEST_DATA);
    String to = map == null ? null : Names.map(host().stage().game().maps(), map).name();
    host().send(new Ask.Broadcast(name, taken, to), new Errand.Unheard("the broadcast " + name));
  }

  @Override
  default void announceToRealm(String text) {
    proclaim(Channel.NOTICE, text, null, List.of());
  }

  @Override
  default void writeToChannel(String channel, String text, @Nullable Entity player) {
    Stage stage = host().stage();
    Actor about = player == null ? null : host().player(player);
    List<String> personal = List.of(Channel.NEARBY, Channel.PARTY, Channel.GUILD);
    List<String> all =
        Stream.concat(personal.stream(), stage.rules().channels().keySet().stream()).toList();
    List<Long> hearers = List.of();
    if (!all.contains(channel)) {
      throw Names.unknown("channel", channel, all);
    } else if (about == null && personal.contains(channel)) {
      throw new ScriptException("the channel " + channel + " needs a player, whose it is");
    } else if (about != null && channel.equals(Channel.NEARBY)) {
      host().call().countSearch();
      hearers = Earshot.of(stage, about);
    }
    proclaim(channel, text, about, hearers);
  }

  @Override
  default double nextTime(String schedule) {
    host().call().countSearch();
    Stage stage = host().stage();
    return Names.find("schedule", schedule, stage.rules().schedules()).nextAfter(stage.wallMs())
        / 1_000.0;
  }

  @Override
  default void readLeaderboard(
      String leaderboard, int count, @Nullable Entity player, @Nullable Object context) {
    Leaderboard board = host().leaderboard(leaderboard);
    Scalars.within("the count", count, 0, Leaderboard.LONGEST_TOP);
    Actor whose = player == null ? null : host().player(player);
    host()
        .send(
            new Ask.Read(
                board.id(), board.lowestFirst(), count, whose == null ? 0 : whose.characterId()),
            new Errand.Reading(board.id(), whose == null ? 0 : whose.serial(), context(context)));
  }

  @Override
  default void resetLeaderboard(String leaderboard) {
    String board = host().leaderboard(leaderboard).id();
    host().send(new Ask.Reset(board), new Errand.Unheard("resetting the leaderboard " + board));
  }

  @Override
  default void fetch(String name, HttpCall request, @Nullable Object context) {
    host()
        .send(
            Fetches.check(request, host().call().toWrite()),
            new Errand.Fetching(Text.name("a request's name", name), context(context)));
  }

  private void proclaim(String channel, String text, @Nullable Actor about, List<Long> hearers) {
    if (Measures.line(text).isBlank()) {
      throw new ScriptException("the text must not be empty");
    }
    var line =
        about == null
            ? new Proclamation(channel, text, 0, 0, hearers)
            : new Proclamation(
                channel, text, about.characterId(), groupOf(about, channel), hearers);
    host()
        .send(new Ask.Post(channel, line), new Errand.Unheard("a line for the channel " + channel));
  }

  /** The node cannot say: by the time that the line goes out, the player may not be there. */
  private long groupOf(Actor player, String channel) {
    return switch (channel) {
      case Channel.PARTY -> player.party().id();
      case Channel.GUILD -> host().guilds().of(player).guild();
      default -> 0;
    };
  }

  private void write(Ask.Write write, @Nullable Object context) {
    host().send(write, new Errand.Writing(write.name(), context(context)));
  }

  private @Nullable Object realmValue(String name, @Nullable Object value) {
    return host().call().toWrite().copyIn("the variable " + name, value, RealmSheet.LARGEST_VALUE);
  }

  private @Nullable Object context(@Nullable Object context) {
    return host().call().toWrite().copyIn("the context", context, LARGEST_CONTEXT);
  }

  private static String variableName(String name) {
    return Text.name("a variable's name", name);
  }
}
