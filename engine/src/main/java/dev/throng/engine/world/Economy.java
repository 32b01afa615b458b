package dev.throng.engine.world;

import dev.throng.engine.Part;
import dev.throng.engine.Stage;
import dev.throng.engine.combat.Combat;
import dev.throng.engine.guildbank.Treasury;
import dev.throng.engine.inventory.Inventory;
import dev.throng.engine.ledger.Books;
import dev.throng.engine.ledger.Request;
import dev.throng.engine.ledger.Ruling;
import dev.throng.engine.loot.Drops;
import dev.throng.engine.mail.Mail;
import dev.throng.engine.market.Market;
import dev.throng.engine.party.Parties;
import dev.throng.engine.showcase.Showcase;
import dev.throng.engine.story.Story;
import dev.throng.engine.trade.Trades;
import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Verdict;
import java.util.List;

/** The parts that deal in goods, and which of them judges each action. */
final class Economy {
  private final Inventory inventory;
  private final Market market;
  private final Trades trades;
  final Drops drops;
  final Mail mail;
  final Treasury treasury;

  Economy(
      Stage stage, Books books, Showcase showcase, Combat combat, Story story, Parties parties) {
    inventory = new Inventory(stage, books, showcase, combat, story);
    market = new Market(stage, books, showcase, story, inventory);
    drops = new Drops(stage, books, showcase, story, parties);
    trades = new Trades(stage, books, showcase);
    mail = new Mail(stage, books, showcase, story);
    treasury = new Treasury(stage, books, showcase, story);
  }

  List<Part> parts() {
    return List.of(inventory, market, drops, trades, mail, treasury);
  }

  void advance() {
    inventory.advance();
    drops.advance();
    mail.advance();
    trades.advance();
    treasury.advance(); // Last, so that its commits hold nothing else.
  }

  Ruling judge(Request request, Action action) {
    return switch (action.getActionCase()) {
      case INVENTORY_MOVE -> inventory.move(request, action.getInventoryMove());
      case INVENTORY_USE -> inventory.use(request, action.getInventoryUse());
      case INVENTORY_DISCARD -> inventory.discard(request, action.getInventoryDiscard());
      case INVENTORY_SORT -> inventory.sort(request, action.getInventorySort());
      case INVENTORY_EXPAND -> inventory.expand(request, action.getInventoryExpand());
      case OPEN_BANK -> inventory.openBank(request, action.getOpenBank());
      case BANK_MONEY -> inventory.bankMoney(request, action.getBankMoney());
      case PICK_UP -> drops.pickUp(request, action.getPickUp());
      case BROWSE -> market.browse(request, action.getBrowse());
      case BUY -> market.buy(request, action.getBuy());
      case SELL -> market.sell(request, action.getSell());
      case BUY_BACK -> market.buyBack(request, action.getBuyBack());
      case REPAIR -> market.repair(request, action.getRepair());
      case LIST_RECIPES -> market.listRecipes(request, action.getListRecipes());
      case CRAFT -> market.craft(request, action.getCraft());
      case ENHANCE -> market.enhance(request, action.getEnhance());
      case TRADE_REQUEST -> trades.request(request, action.getTradeRequest());
      case TRADE_OFFER -> trades.offer(request, action.getTradeOffer());
      case TRADE_LOCK -> trades.lock(request, action.getTradeLock());
      case TRADE_CONFIRM -> trades.confirm(request, action.getTradeConfirm());
      case TRADE_CANCEL -> trades.cancel(request);
      case MAIL_LIST -> mail.list(request, action.getMailList());
      case MAIL_HANDLE -> mail.handle(request, action.getMailHandle());
      case GUILD_BANK_OPEN, GUILD_BANK_DEPOSIT, GUILD_BANK_WITHDRAW ->
          treasury.take(request, action);
      default -> new Ruling.Refused(Verdict.UNKNOWN, "");
    };
  }
}
