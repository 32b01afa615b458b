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
  LEAVE_INSTANCE("leaveInstance", "verdict"),
  SWITCH_LAYER("switchLayer", "by verdict"),
  EMBARK("embark", "by verdict"),
  PICK_UP("pickUp", "by verdict within"),
  WEAR("wear", "by verdict"),
  TAKE_OFF("takeOff", "by verdict"),
  USE_ITEM("useItem", "by target verdict within times"),
  DISCARD("discard", "by verdict"),
  EXPAND("expand", "by with verdict within times"),
  BUY("buy", "by with verdict within times"),
  SELL("sell", "by with verdict within times"),
  BUY_BACK("buyBack", "by with verdict within"),
  REPAIR("repair", "by with verdict within"),
  CRAFT("craft", "by with verdict within times"),
  ENHANCE("enhance", "by with until verdict within times"),
  DEPOSIT("deposit", "by with verdict within"),
  WITHDRAW("withdraw", "by with verdict within"),
  TRADE("trade", "by with for verdict within"),
  MAIL("mail", "by to with verdict within times"),
  TAKE_MAIL("takeMail", "by with verdict within"),
  WRITE("write", "by as channel reads verdict"),
  COMMAND("command", "by verdict times"),
  WAIT("wait", ""),
  TELEPORT("teleport", "by"),
  SPAWN("spawn", "by at called times"),
  CLEAR("clear", ""),
  DAMAGE("damage", "by target times"),
  APPLY("apply", "by target times"),
  SET("set", "by"),
  SKIP_TO("skipTo", ""),
  BROADCAST("broadcast", "data"),
  GIVE("give", "by"),
  BLOCK("block", ""),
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
