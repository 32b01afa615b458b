package dev.throng.api;

/**
 * A place in the world.
 *
 * @param x metres along X
 * @param y metres up
 * @param z metres along Z
 */
public record Point(double x, double y, double z) {}
