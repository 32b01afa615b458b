package dev.throng.protocol.movement;

/**
 * Where a client in validated mode says that it is.
 *
 * @param number rises with each new report, modulo 65,536
 * @param correction the newest correction count that the client has obeyed
 */
public record Report(int number, int correction, Position position, int facing, Gait gait) {}
