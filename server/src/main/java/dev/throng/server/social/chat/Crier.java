package dev.throng.server.social.chat;

import dev.throng.engine.chat.Proclamation;
import dev.throng.engine.rules.Channel;
import dev.throng.protocol.message.ChatLine;
import dev.throng.server.social.Society;
import dev.throng.server.zone.ZoneId;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gives out the lines of scripts and of operators. */
final class Crier {
  /** For each audience, from all the zones of one node. It is apart from what players may say. */
  private static final int LINES_A_SECOND = 10;

  private final Society society;
  private final Exchange exchange;
  private final Meters meters;
  private final Paces paces = new Paces();

  Crier(Society society, Exchange exchange, Meters meters) {
    this.society = society;
    this.exchange = exchange;
    this.meters = meters;
    society
        .means()
        .peers()
        .answer(
            Notices.GIVE,
            notice ->
                CompletableFuture.supplyAsync(
                    () -> {
                      notice.lines().forEach(exchange::receive);
                      return true;
                    },
                    society.thread()));
  }

  void proclaim(ZoneId from, Proclamation news) {
    String audience = audienceOf(from, news);
    long nowMs = society.nowMs();
    if (audience == null) {
      meters.unaddressed.increment();
      return;
    } else if (paces.waitMs(audience, nowMs) > 0) {
      meters.tooFast.increment();
      return;
    }
    ChatLine.Builder words =
        society
            .newLine(news.channel())
            .setSource(ChatLine.Source.GAME)
            .setText(Notices.withoutLinks(news.text()));
    Line line = Line.of(audience, news.characterId(), words);
    if (news.channel().equals(Channel.NEARBY)) {
      exchange.publishNearby(line, news.hearers());
    } else {
      paces.book(audience, Paces.costMs(line, LINES_A_SECOND), nowMs);
      exchange.publish(line);
    }
    meters.said(news.channel());
  }

  void tick(long nowMs) {
    paces.expire(nowMs);
  }

  /** Null if its player has no such group, or a reload has taken its channel away. */
  private @Nullable String audienceOf(ZoneId from, Proclamation news) {
    return switch (news.channel()) {
      case Channel.NEARBY -> "";
      case Channel.NOTICE -> Audiences.notices(from.realm());
      case Channel.PARTY -> news.group() == 0 ? null : Audiences.party(news.group());
      case Channel.GUILD -> news.group() == 0 ? null : Audiences.guild(news.group());
      default -> {
        Channel channel = society.rules().channels().get(news.channel());
        yield channel == null ? null : Audiences.of(channel, from);
      }
    };
  }
}
