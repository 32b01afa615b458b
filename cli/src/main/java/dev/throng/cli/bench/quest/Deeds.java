package dev.throng.cli.bench.quest;

import org.HdrHistogram.Histogram;

/** What the questing players were told. Lock it to count or to copy. */
public final class Deeds {
  /** From using an ability until its answer, in microseconds. */
  final Histogram blowLatencies = new Histogram(3);

  /** From asking for a drop until the news that it is committed. */
  final Histogram lootLatencies = new Histogram(3);

  public long loots;

  /** Last blows, so an NPC counts once however many fought it. */
  long kills;

  long blowsByNpcs;
  long lines;

  /** One line at one hearer, who may be its speaker. */
  long deliveries;

  /** Gives what has been counted, and starts again. */
  public synchronized Deeds take() {
    var taken = new Deeds();
    taken.blowLatencies.add(blowLatencies);
    taken.lootLatencies.add(lootLatencies);
    taken.loots = loots;
    taken.kills = kills;
    taken.blowsByNpcs = blowsByNpcs;
    taken.lines = lines;
    taken.deliveries = deliveries;
    blowLatencies.reset();
    lootLatencies.reset();
    loots = kills = blowsByNpcs = lines = deliveries = 0;
    return taken;
  }
}
