package hunch.app.service.learn;

import hunch.core.guess.Host;
import java.util.EnumSet;
import java.util.List;

/** A run of lessons on one idea. None is locked. */
public enum LearnPath {
    HALVING(Lesson.LOW_OR_HIGH, Lesson.A_MILLION),
    TRICKY(Lesson.NO_SECRET, Lesson.THIRTY_ONE),
    ONE_LIE(Lesson.DOUBTED, Lesson.WHOLE_ROUND);

    private final Lesson first;
    private final Lesson last;

    LearnPath(Lesson first, Lesson last) {
        this.first = first;
        this.last = last;
    }

    public Host host() {
        return switch (this) {
            case HALVING -> Host.FAIR;
            case TRICKY -> Host.TRICKY;
            case ONE_LIE -> Host.LIAR;
        };
    }

    public List<Lesson> lessons() {
        return List.copyOf(EnumSet.range(first, last));
    }
}
