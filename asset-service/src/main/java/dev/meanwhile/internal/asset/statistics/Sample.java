package dev.meanwhile.internal.asset.statistics;

/**
 * One value for each of some players.
 *
 * @param variance the unbiased estimate; shares do not need it
 */
public record Sample(long size, double mean, double variance) {}
