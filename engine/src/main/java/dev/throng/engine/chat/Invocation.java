package dev.throng.engine.chat;

import dev.throng.engine.Question;
import dev.throng.engine.ledger.Ruling;

/** Has scripts handle a command. The node has seen to it that the player may run it. */
public record Invocation(String command, String arguments) implements Question<Ruling> {}
