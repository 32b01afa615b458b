package dev.throng.api;

import org.jspecify.annotations.Nullable;

/**
 * Damage that is about to be dealt.
 *
 * @param source who deals it, if anyone still here does
 * @param target who takes it
 * @param cause the ability or effect, if any
 * @param school the kind of damage, such as {@code physical}
 * @param amount what the ability, effect or script asked for
 * @param critical whether the dice made it a critical hit
 * @param usual what the built-in formula makes of it
 */
public record Blow(
    @Nullable Entity source,
    Entity target,
    @Nullable String cause,
    String school,
    double amount,
    boolean critical,
    double usual) {}
