package dev.throng.api;

/**
 * A character's place on a leaderboard.
 *
 * @param rank from 1; those with the same score share one
 * @param name what the character is called
 * @param score as the leaderboard keeps it
 */
public record Standing(long rank, String name, long score) {}
