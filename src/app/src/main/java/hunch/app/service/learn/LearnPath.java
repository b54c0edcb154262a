package hunch.app.service.learn;

import hunch.core.guess.Host;
import java.util.List;

/** A stretch of the trail with one subject. It ends in a round against its host. */
public enum LearnPath {
    HALVING(Host.FAIR),
    TRICKY(Host.TRICKY),
    ONE_LIE(Host.LIAR),
    CHANCE(Host.FAIR),
    DETECTIVE(Host.TRICKY);

    private final Host host;

    LearnPath(Host host) {
        this.host = host;
    }

    public Host host() {
        return host;
    }

    public List<Lesson> lessons() {
        return Lesson.TRAIL.stream().filter(lesson -> lesson.path() == this).toList();
    }
}
