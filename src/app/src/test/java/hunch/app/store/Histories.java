package hunch.app.store;

import hunch.app.model.Attempt;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.StorageProblem;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.testing.CsvText;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Round;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A data folder's history, as Hunch opens it and as another program does. */
final class Histories {
    private static final int PAGE = 4096;

    private final Path folder;
    private final List<StorageProblem> problems = new CopyOnWriteArrayList<>();

    Histories(Path folder) {
        this.folder = folder;
    }

    static Attempt won() {
        return Attempt.of(Round.replay(Fixtures.secret(12), List.of(2, 11)), Origin.FRESH);
    }

    static List<Attempt> won(int count) {
        return Stream.generate(Histories::won).limit(count).toList();
    }

    static List<Attempt> attempts(History history) {
        var attempts = new ArrayList<Attempt>();
        history.forEach(entry -> attempts.add(((HistoryItem.OfRound) entry).attempt()));
        return attempts;
    }

    /** What a launch of {@code hunch history} writes. */
    String csv() {
        var csv = new StringBuilder();
        writeCsv(csv);
        return csv.toString();
    }

    void writeCsv(Appendable out) {
        var launch = new Launch(folder, null, null, null, null, FrontEnd::menu);
        CsvText.write(
                AppServices.open(launch, Clock.systemUTC(), Runnable::run, false, problems::add)
                        .records()
                        .table(),
                out);
    }

    /** As a new launch would, but with no patience for locks. */
    History open() {
        return new History(
                new Database(new DataFolder(folder, problems::add), Duration.ZERO),
                Fixtures.noonOn(Fixtures.TODAY),
                Player.FIRST.id());
    }

    Histories fromFixture(String format) throws IOException {
        for (String name : List.of("history.db", "settings.properties")) {
            Files.copy(fixture(format, name), folder.resolve(name));
        }
        return this;
    }

    /** {@code hunch history}, as a process of its own. */
    ProcessBuilder historyProcess(String javaOption) {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        javaOption,
                        "-cp",
                        System.getProperty("java.class.path"),
                        "hunch.app.Main",
                        "history",
                        "--data-dir",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    static Path fixture(String format, String name) {
        return Fixtures.PROJECT
                .resolve("src/app/src/test/resources")
                .resolve(format)
                .resolve(name);
    }

    /** The window's services, as this player. */
    AppServices launch(String player) {
        var launch = new Launch(folder, null, player, null, null, FrontEnd::menu);
        return AppServices.open(launch, Fixtures.noonOn(Fixtures.TODAY), Runnable::run, true, problems::add);
    }

    Path file() {
        return folder.resolve("history.db");
    }

    List<StorageProblem> problems() {
        return problems;
    }

    Sql connect() throws SQLException {
        return Sql.open(file(), Duration.ofMinutes(1));
    }

    void execute(String script) throws SQLException {
        try (Sql sql = connect()) {
            sql.execute(script);
        }
    }

    long number(String query) throws SQLException {
        try (Sql sql = connect()) {
            return sql.number(query);
        }
    }

    /** Pages count from 1. */
    void zeroPage(long number) throws IOException {
        byte[] bytes = Files.readAllBytes(file());
        Arrays.fill(bytes, (int) (number - 1) * PAGE, (int) number * PAGE, (byte) 0);
        Files.write(file(), bytes);
    }

    void loseTable(String table) throws IOException, SQLException {
        zeroPage(number("SELECT rootpage FROM sqlite_schema WHERE name = '" + table + "'"));
    }

    /** By the header's write version: unlike a permission, it stops an administrator too. */
    void makeReadOnly() throws IOException {
        byte[] bytes = Files.readAllBytes(file());
        bytes[18] = 3;
        Files.write(file(), bytes);
    }
}
