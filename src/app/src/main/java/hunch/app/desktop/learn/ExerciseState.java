package hunch.app.desktop.learn;

import hunch.app.desktop.art.Mood;
import hunch.app.play.learn.Exercise;
import hunch.app.play.learn.Goal;
import hunch.app.play.learn.Remark;
import hunch.app.text.LessonWords;
import hunch.app.text.Words;
import hunch.core.guess.Host;
import hunch.core.guess.Round;

/** What the screen shows of an exercise. */
public record ExerciseState(Words words, Exercise exercise, ExerciseFrame frame) {
    public ExerciseFrame getFrame() {
        return frame;
    }

    public Host getHost() {
        return exercise.round().rules().host();
    }

    public Mood getMood() {
        return Cast.mood(exercise);
    }

    public String getHeading() {
        return isUntouched() ? frame.ask() : new LessonWords(words, exercise).heading();
    }

    public String getSpeech() {
        return isUntouched() ? frame.tell() : new LessonWords(words, exercise).remark();
    }

    /** The task, once the bubble has moved on from it. */
    public String getReminder() {
        return isUntouched() ? words.text("learn.yourTurn") : frame.ask();
    }

    public String getGuessesLeft() {
        return isGoing() && exercise.goal().countsGuesses()
                ? words.text("learn.guessesLeft", exercise.round().guessesLeft())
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
                && frame.stops().stream().allMatch(Stop.DONE::equals);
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
