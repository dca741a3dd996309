package dev.footwork.doom.rules;

/**
 * One frame of a thing or a weapon.
 *
 * @param sprite numbered as patches do; it decides what picking the thing up gives
 * @param tics how long it lasts, or -1 for ever
 */
public record State(int sprite, int tics, Action action, int next) {}
