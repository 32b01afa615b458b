package dev.throng.api;

/**
 * The guild that a player is in, and the player's place there.
 *
 * @param id a number that no other guild ever has, though one may take its name once it is gone
 * @param name what it is called
 * @param rank from 1 for the leader's, down to that of newcomers
 * @param rankName what the guild's leader has called that rank
 */
public record Guild(long id, String name, int rank, String rankName) {}
