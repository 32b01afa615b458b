package dev.throng.engine.script;

import dev.throng.engine.plugin.Names;
import dev.throng.engine.rules.Channel;

/** A player's place in the rules' chat channels. */
interface ChannelFacet extends Facet {
  @Override
  default boolean isInChannel(String channel) {
    return host().channels().isIn(player(), channelCalled(channel));
  }

  @Override
  default void joinChannel(String channel) {
    place(channelCalled(channel), true);
  }

  @Override
  default void leaveChannel(String channel) {
    place(channelCalled(channel), false);
  }

  private void place(Channel channel, boolean inside) {
    laterSaved(player -> host().channels().place(player, channel.id(), inside));
  }

  private Channel channelCalled(String id) {
    return Names.find("channel", id, rules().channels());
  }
}
