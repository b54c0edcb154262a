package hunch.bench;

import hunch.app.service.AppServices;
import hunch.core.challenge.Assignment;
import hunch.core.challenge.HandIn;
import hunch.core.challenge.PlayerName;
import hunch.core.guess.Round;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A class of 35 that has handed in 40 assignments, for timing the markbook. */
final class WholeTerm {
    private static final int PUPILS = 35;
    private static final int ASSIGNMENTS = 40;

    private WholeTerm() {}

    /** Stores the class, and returns its id. */
    static String fill(AppServices services) {
        List<PlayerName> pupils = IntStream.range(0, PUPILS)
                .mapToObj(seat -> PlayerName.of("Pupil number " + seat))
                .toList();
        String classId = services.classes(Runnable::run).create("A class").join();
        services.classes(Runnable::run)
                .addRegister(classId, pupils.stream().map(PlayerName::text).collect(Collectors.joining("\n")))
                .join();
        var lines = new StringBuilder();
        for (int week = 1; week <= ASSIGNMENTS; week++) {
            Assignment assignment = services.assignments(Runnable::run)
                    .create(classId, "Week " + week, Setups.HOMEWORK.rules(), 3, false)
                    .join();
            for (PlayerName pupil : pupils) {
                List<Round> rounds = assignment.setups(pupil).stream()
                        .map(Setups::playedWell)
                        .toList();
                lines.append(new HandIn(assignment, pupil, rounds, Set.of()).line())
                        .append('\n');
            }
        }
        int added =
                services.inbox(Runnable::run).takeText(lines.toString()).join().added();
        if (added != PUPILS * ASSIGNMENTS) {
            throw new IllegalStateException("Marked only " + added);
        }
        return classId;
    }
}
