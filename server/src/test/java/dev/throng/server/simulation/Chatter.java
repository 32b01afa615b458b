package dev.throng.server.simulation;

import dev.throng.protocol.message.Action;
import dev.throng.protocol.message.Chat;
import dev.throng.protocol.message.ChatChannels;
import dev.throng.protocol.message.ChatLine;
import dev.throng.protocol.message.Command;
import dev.throng.protocol.message.Commands;
import dev.throng.protocol.message.Envelope;
import dev.throng.protocol.message.TuneChannel;
import java.util.List;
import java.util.stream.Stream;

/** What players say, and what they have been sent of chat. */
final class Chatter {
  private Chatter() {}

  static Action.Builder say(String channel, String text) {
    return Action.newBuilder().setChat(Chat.newBuilder().setChannel(channel).setText(text));
  }

  static Action.Builder whisper(String to, String text) {
    return Action.newBuilder()
        .setChat(Chat.newBuilder().setChannel("whisper").setTo(to).setText(text));
  }

  static Action.Builder tune(String channel, boolean on) {
    return Action.newBuilder()
        .setTuneChannel(TuneChannel.newBuilder().setChannel(channel).setOn(on));
  }

  static Action.Builder command(String name, String arguments) {
    return Action.newBuilder()
        .setCommand(Command.newBuilder().setName(name).setArguments(arguments));
  }

  /** Live or as history, with any that came twice. */
  static List<ChatLine> lines(Player player, String channel) {
    return player.heard.stream()
        .flatMap(
            it ->
                it.hasChatLine()
                    ? Stream.of(it.getChatLine())
                    : it.getChatHistory().getLinesList().stream())
        .filter(line -> line.getChannel().equals(channel))
        .toList();
  }

  static List<String> texts(Player player, String channel) {
    return lines(player, channel).stream().map(ChatLine::getText).toList();
  }

  /** As a client shows them: each id once. */
  static List<String> shown(Player player, String channel) {
    return lines(player, channel).stream().distinct().map(ChatLine::getText).toList();
  }

  /** Each that it has not joined is in brackets, and each that it cannot write to ends in a dot. */
  static List<String> channels(Player player) {
    return Commons.told(player, Envelope::hasChatChannels, Envelope::getChatChannels)
        .getLast()
        .getChannelsList()
        .stream()
        .map(Chatter::describe)
        .toList();
  }

  static List<String> commands(Player player) {
    return Commons.told(player, Envelope::hasCommands, Envelope::getCommands)
        .getLast()
        .getCommandsList()
        .stream()
        .map(Commands.Entry::getName)
        .toList();
  }

  private static String describe(ChatChannels.Channel channel) {
    String id = channel.getId() + (channel.getReadOnly() ? "." : "");
    return channel.getJoined() ? id : "(" + id + ")";
  }
}
