package hunch.app.testing;

import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Launches of Hunch on one data folder, in which any storage problem fails the test. */
public record Launches(Path folder) {
    public AppServices open(Clock clock, boolean window, @Nullable Long seed, @Nullable String player) {
        return AppServices.open(
                new Launch(folder, seed, player, null, null, FrontEnd::menu), clock, Runnable::run, window, problem -> {
                    throw new AssertionError(problem);
                });
    }

    public AppServices window() {
        return windowOn(Fixtures.TODAY);
    }

    public AppServices windowOn(LocalDate day) {
        return open(Fixtures.noonOn(day), true, null, null);
    }

    public AppServices terminal() {
        return terminalAs(null);
    }

    public AppServices terminalAs(@Nullable String player) {
        return open(Fixtures.noonOn(Fixtures.TODAY), false, null, player);
    }

    /** Makes one wrong guess. */
    public static RoundSession miss(RoundSession session) {
        return Fixtures.guess(
                session, session.round().rules().scale().label(session.round().answer() == 0 ? 1 : 0));
    }

    /** The given columns of each line of the current player's history. */
    public static List<String> history(AppServices services, String... columns) {
        var csv = new StringBuilder();
        CsvText.write(services.records().table(), csv);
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
