package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Task;
import hunch.app.ui.art.HostSpeech;
import hunch.core.coach.Medal;
import java.util.List;

/**
 * The texts, dots and buttons around the board of a lesson or a puzzle.
 *
 * @param place which task this is, in words
 * @param note what stands beside the buttons
 * @param onward the main button while no pick is wanted
 * @param secondLabel the second button, or nothing
 * @param medal what has just been earned
 */
public record TaskState(
        HostSpeech speech,
        Phase phase,
        List<TaskDots.Dot> dots,
        String place,
        String guessesLeft,
        String note,
        String onward,
        String secondLabel,
        Medal medal) {

    /** What the player is doing. */
    public enum Phase {
        WATCHING,
        GOING,
        SOLVED,
        MISSED;

        static Phase of(Task task) {
            return switch (task.outcome()) {
                case GOING -> GOING;
                case SOLVED -> SOLVED;
                case MISSED -> MISSED;
            };
        }
    }

    public HostSpeech getSpeech() {
        return speech;
    }

    public Phase getPhase() {
        return phase;
    }

    public boolean isGoing() {
        return phase == Phase.GOING;
    }

    public List<TaskDots.Dot> getDots() {
        return dots;
    }

    public String getPlace() {
        return place;
    }

    public String getGuessesLeft() {
        return guessesLeft;
    }

    public String getNote() {
        return note;
    }

    public String getOnward() {
        return onward;
    }

    public String getSecondLabel() {
        return secondLabel;
    }

    public boolean isSecondOffered() {
        return !secondLabel.isEmpty();
    }

    public Medal getMedal() {
        return medal;
    }

    public boolean isAwarded() {
        return medal != Medal.NONE;
    }
}
