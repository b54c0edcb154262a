package hunch.app.desktop.stats;

/**
 * A bar of {@link Bars}.
 *
 * @param figure the count, as it is written
 */
public record Bar(String name, int count, String figure, boolean lost) {}
