package hunch.core.detective;

import hunch.core.coach.Grade;
import java.util.OptionalInt;

/**
 * How good a ticket of a round was.
 *
 * @param drawsBefore how many draws fitted the earlier tickets
 * @param drawsLeft how many of those fit this one too
 * @param ruledOutBy the first earlier ticket which had shown that this one was not the draw, if there is one
 */
public record GradedTicket(ScoredTicket ticket, Grade grade, int drawsBefore, int drawsLeft, OptionalInt ruledOutBy) {}
