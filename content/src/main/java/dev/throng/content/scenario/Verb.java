package dev.throng.content.scenario;

import java.util.List;

/** What a {@link Step} can do, with its key and the keys that may go with that. */
enum Verb {
  GO_TO("goTo", "by within"),
  USE("use", "by target at verdict within times"),
  FIGHT("fight", "by using until within times"),
  TALK("talk", "by verdict within"),
  CHOOSE("choose", "by verdict"),
  INTERACT("interact", "by verdict within times"),
  ABANDON("abandon", "by verdict"),
  SEND("send", "by fields verdict times"),
  RESPAWN("respawn", "verdict within"),
  RELOG("relog", "by"),
  WAIT("wait", ""),
  TELEPORT("teleport", "by"),
  SPAWN("spawn", "by at called times"),
  CLEAR("clear", ""),
  DAMAGE("damage", "by target times"),
  APPLY("apply", "by target times"),
  SET("set", "by"),
  EXPECT("expect", "by within");

  final String key;
  private final String others;

  Verb(String key, String others) {
    this.key = key;
    this.others = others;
  }

  List<String> otherKeys() {
    return others.isEmpty() ? List.of() : List.of(others.split(" "));
  }
}
