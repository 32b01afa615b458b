package dev.throng.cli.soak.crowd;

import java.util.Locale;

/** What bots do to goods. A run in which one of these was never acknowledged proves too little. */
enum Operation {
  LOOT,
  BUY,
  SELL,
  BUY_BACK,
  DISCARD,
  DEPOSIT,
  WITHDRAW,
  TRADE,
  MAIL_SEND,
  MAIL_TAKE,
  MAIL_RETURN,
  MAIL_DELETE,
  GUILD_DEPOSIT,
  GUILD_WITHDRAW;

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
