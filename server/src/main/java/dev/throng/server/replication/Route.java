package dev.throng.server.replication;

/**
 * How a snapshot will travel.
 *
 * @param budgetBytesPerSecond in packed bytes, with the transport's overhead
 * @param reliable whether what is sent arrives unless the connection breaks
 * @param json whether it will be printed as JSON
 */
public record Route(int budgetBytesPerSecond, boolean reliable, boolean json) {}
