package hunch.app.ui.screen.learn;

import hunch.app.messages.LessonMessages;
import hunch.app.messages.Messages;
import hunch.app.service.learn.Exercise;
import hunch.app.service.learn.Goal;
import hunch.app.service.learn.Remark;
import hunch.app.ui.art.Mood;
import hunch.core.guess.Host;
import hunch.core.guess.Round;

/** What the screen shows of an exercise. */
public record ExerciseState(Messages messages, Exercise exercise, ExerciseFrame frame) {
    public ExerciseFrame getFrame() {
        return frame;
    }

    public Host getHost() {
        return exercise.round().rules().host();
    }

    public Mood getMood() {
        return LessonMoods.mood(exercise);
    }

    public String getHeading() {
        return isUntouched() ? frame.ask() : new LessonMessages(messages, exercise).heading();
    }

    public String getSpeech() {
        return isUntouched() ? frame.tell() : new LessonMessages(messages, exercise).remark();
    }

    /** The task, once the bubble has moved on from it. */
    public String getReminder() {
        return isUntouched() ? messages.text("learn.yourTurn") : frame.ask();
    }

    public String getGuessesLeft() {
        return isGoing() && exercise.goal().countsGuesses()
                ? messages.text("learn.guessesLeft", exercise.round().guessesLeft())
                : "";
    }

    public boolean isGoing() {
        return exercise.outcome() == Exercise.Outcome.GOING;
    }

    public Exercise.Outcome getOutcome() {
        return exercise.outcome();
    }

    public boolean isComplete() {
        return exercise.outcome() == Exercise.Outcome.SOLVED
                && frame.stops().stream().allMatch(StepState.DONE::equals);
    }

    public boolean isBeaten() {
        return exercise.line() != null;
    }

    public boolean isRace() {
        return exercise.goal() == Goal.RACE;
    }

    /** How far the player has come in a race: the share of the board that is ruled out, or 1 at the secret. */
    public double getOwnLead() {
        Round round = exercise.round();
        return round.status() == Round.Status.WON
                ? 1
                : 1 - share(round.candidates().count());
    }

    /** The same for the tortoise, which rules out one value a turn. */
    public double getTortoiseLead() {
        return share(exercise.round().turns().size());
    }

    private double share(int values) {
        return (double) values / exercise.round().rules().scale().size();
    }

    private boolean isUntouched() {
        return exercise.remark().kind() == Remark.Kind.NONE;
    }
}
