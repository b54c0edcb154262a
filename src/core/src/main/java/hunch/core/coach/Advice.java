package hunch.core.coach;

import hunch.core.guess.Span;

/**
 * The coach's view of a round in play. Only the candidates within a span are meant.
 *
 * @param prospect what best play can make of it
 * @param best the guesses graded {@link Grade#BEST}
 * @param hint the middle one of the best guesses
 */
public record Advice(Prospect prospect, Span best, int hint) {}
