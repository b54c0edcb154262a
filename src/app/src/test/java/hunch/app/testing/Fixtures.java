package hunch.app.testing;

import hunch.app.model.HistoryItem;
import hunch.app.service.games.RoundSession;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.core.coach.Coach;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** Rules, seeds and times that many tests share. */
public final class Fixtures {
    public static final Rules NUMBER = Rules.classic(Scale.Kind.NUMBER);
    public static final Rules LETTER = Rules.classic(Scale.Kind.LETTER);
    public static final Path PROJECT = Path.of(System.getProperty("root.dir"));
    /** A Monday. */
    public static final LocalDate TODAY = LocalDate.of(2026, 3, 23);

    private Fixtures() {}

    public static Clock noonOn(LocalDate day) {
        return Clock.fixed(day.atTime(12, 0).toInstant(ZoneOffset.UTC), ZoneOffset.UTC);
    }

    public static Rules numbers(int from, int to, int guesses, Host host) {
        return new Rules(new Scale.Numbers(from, to), guesses, host);
    }

    /** The classic round with this secret. */
    public static Setup secret(int number) {
        return new Setup(NUMBER, number - 1, 0);
    }

    /** A seed whose first classic round has this secret. */
    public static String seedFor(int number) {
        return String.valueOf(LongStream.range(0, 1000)
                .filter(seed -> Setup.random(NUMBER, new SplittableRandom(seed)).secret() == number - 1)
                .findFirst()
                .orElseThrow());
    }

    public static String bestGuess(Round round) {
        return round.rules().scale().label(Coach.advise(round).hint());
    }

    public static RoundSession win(RoundSession session) {
        while (!session.round().isOver()) {
            session.guess(bestGuess(session.round()));
        }
        return session;
    }

    public static RoundSession guess(RoundSession session, String guesses) {
        List.of(guesses.split(" ")).forEach(session::guess);
        return session;
    }

    /** A data folder in which any problem fails the test. */
    public static DataFolder faultless(Path folder) {
        return new DataFolder(folder, problem -> {
            throw new AssertionError(problem);
        });
    }

    public static List<HistoryItem> entries(Path folder) {
        var entries = new ArrayList<HistoryItem>();
        new History(faultless(folder), noonOn(TODAY)).forEach(entries::add);
        return entries;
    }

    public static Path file(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
