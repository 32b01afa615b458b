package dev.throng.content.rehearsal.reach;

import dev.throng.api.Event;
import dev.throng.api.Plugin;
import dev.throng.content.rehearsal.MemoryRealm;
import dev.throng.content.rehearsal.Playtest;
import dev.throng.engine.remote.Ask;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game that reaches beyond its zone, and what its scripts have heard from there. */
final class Outpost {
  static final String RULES =
      """
      combat: {linger: 0s}
      classes: {monk: {name: Monk}}
      npcs: {boar: {name: Boar}}
      currencies: {gold: {name: Gold}}
      leaderboards:
        kills: {keep: sum}
        race: {first: lowest}
        jump: {}
        mood: {keep: latest}
      schedules:
        noon: {cron: "0 12 * * *", timeZone: Asia/Tokyo}
        daily: {cron: "0 4 * * *", once: true}
      """;

  final Playtest game;
  private final List<Event> events = new ArrayList<>();

  Outpost(Path folder) {
    this(folder, _ -> {});
  }

  Outpost(Path folder, Plugin more) {
    game =
        new Playtest(folder, RULES)
            .scriptedBy(
                handlers -> {
                  for (var type :
                      List.of(
                          Event.RealmWritten.class,
                          Event.RealmChanged.class,
                          Event.Broadcast.class,
                          Event.Scheduled.class,
                          Event.LeaderboardRead.class,
                          Event.Fetched.class)) {
                    handlers.on(type, null, (_, event) -> events.add(event));
                  }
                  more.register(handlers);
                })
            .start();
  }

  MemoryRealm realm() {
    return game.rehearsal().realm();
  }

  /** Lets answers come, and gives those of a type since this was last asked for it. */
  <E extends Event> List<E> heard(Class<E> type) {
    game.pass(0.2);
    List<E> heard = events.stream().filter(type::isInstance).map(type::cast).toList();
    events.removeIf(type::isInstance);
    return heard;
  }

  /** What has left the zone, but for its own questions about schedules. */
  List<Ask> sent() {
    return realm().asked().stream().filter(ask -> !(ask instanceof Ask.LastRun)).toList();
  }

  Object realmVariable(String name) {
    game.pass(0.2);
    return game.rehearsal().look(zone -> zone.realmVariable(name));
  }
}
