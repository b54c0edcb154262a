package hunch.core.detective;

import hunch.core.coach.Grade;
import hunch.core.coach.Medal;
import java.util.List;
import java.util.OptionalInt;

/** How well a game of Detective was played. A case has no grades and no skill. */
public record DetectiveResult(List<Grade> grades, OptionalInt skill, Medal medal) {
    public DetectiveResult {
        grades = List.copyOf(grades);
    }
}
