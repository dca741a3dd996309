package dev.footwork.doom;

/** A sector at one moment. Heights are raw: divide by {@link DoomGame#UNIT} for map units. */
public record SectorState(int floor, int ceiling, int light, int special) {}
