package hunch.app.ui.screen.together;

import hunch.core.coach.Grade;
import java.util.List;
import java.util.Optional;

/** One side on the scoreboard, with a mark for each of its guesses in this round. */
public record SideCard(String name, int sides, int points, boolean active, List<Optional<Grade>> marks, String spoken) {
    public String getName() {
        return name;
    }

    /** Whether the name needs small type and two lines: a card fits 8 large letters with four sides, and 24 with two. */
    public boolean isCrowded() {
        return name.length() > 64 / sides - 8;
    }

    public String getPoints() {
        return Integer.toString(points);
    }

    public boolean isActive() {
        return active;
    }

    public List<Optional<Grade>> getMarks() {
        return marks;
    }

    public boolean isMarked() {
        return !marks.isEmpty();
    }

    public String getSpoken() {
        return spoken;
    }
}
