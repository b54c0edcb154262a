package hunch.core.lotto;

/**
 * How a ticket did in one draw.
 *
 * @param matches how many of the main balls it holds
 * @param extra how many of the second drum's balls it holds, or 1 if it holds the bonus ball; otherwise 0
 */
public record Score(int matches, int extra) {}
