package hunch.app.play;

import hunch.app.testing.Fixtures;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Launches of Hunch on one data folder, in which any storage problem fails the test. */
record Launches(Path folder) {
    Play open(Clock clock, boolean window, @Nullable Long seed, @Nullable String player) {
        return Play.open(
                new Launch(folder, seed, player, null, null, FrontEnd::menu), clock, Runnable::run, window, problem -> {
                    throw new AssertionError(problem);
                });
    }

    Play window() {
        return windowOn(Fixtures.TODAY);
    }

    Play windowOn(LocalDate day) {
        return open(Fixtures.noonOn(day), true, null, null);
    }

    Play terminal() {
        return terminalAs(null);
    }

    Play terminalAs(@Nullable String player) {
        return open(Fixtures.noonOn(Fixtures.TODAY), false, null, player);
    }

    /** Makes one wrong guess. */
    static RoundSession miss(RoundSession session) {
        return Fixtures.guess(
                session, session.round().rules().scale().label(session.round().answer() == 0 ? 1 : 0));
    }

    /** The given columns of each line of the current player's history. */
    static List<String> history(Play play, String... columns) {
        var csv = new StringBuilder();
        play.records().writeCsv(csv).join();
        List<List<String>> lines =
                csv.toString().lines().map(line -> List.of(line.split(",", -1))).toList();
        return lines.stream()
                .skip(1)
                .map(cells -> Stream.of(columns)
                        .map(lines.get(0)::indexOf)
                        .map(cells::get)
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
