package hunch.app.ui.screen.learn;

import java.util.List;

/**
 * What a lesson or a set of puzzles puts around the exercise on show.
 *
 * @param stops one for each exercise
 * @param ask the task in a line
 * @param tell what the host says of it before the first pick
 * @param moral what stands under the board once the exercise has ended, or nothing
 * @param onward the main button once it has ended
 * @param aside the second button, or nothing
 */
public record ExerciseFrame(
        String place, List<StepState> stops, String ask, String tell, String moral, String onward, String aside) {
    /** One stop, for its template. */
    public record Dot(StepState stop) {
        public StepState getStop() {
            return stop;
        }
    }

    public String getPlace() {
        return place;
    }

    public List<Dot> getDots() {
        return stops.stream().map(Dot::new).toList();
    }

    public String getMoral() {
        return moral;
    }

    public String getOnward() {
        return onward;
    }

    public String getAside() {
        return aside;
    }

    public boolean isAsideOffered() {
        return !aside.isEmpty();
    }
}
