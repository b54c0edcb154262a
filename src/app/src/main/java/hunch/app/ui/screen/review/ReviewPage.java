package hunch.app.ui.screen.review;

import hunch.app.ui.mvvm.Templated;
import hunch.core.coach.Mistake;
import java.util.Optional;

/** One entry in Review's list, with what it shows when chosen. */
public sealed interface ReviewPage extends Templated permits RoundSummary, GuessReview {
    /** The entry as a screen reader says it. */
    String spoken();

    /** The guess, counted from 0, that a retry goes back to. */
    int retryTurn();

    /** The mistake whose step in Learn is offered. */
    Optional<Mistake> mistake();
}
