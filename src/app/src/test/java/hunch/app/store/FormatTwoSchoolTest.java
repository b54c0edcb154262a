package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.Attempt;
import hunch.app.model.LetterSource;
import hunch.app.model.OwnWordList;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import hunch.app.model.Theme;
import hunch.app.service.AppServices;
import hunch.app.service.players.PlayerTransfer;
import hunch.app.testing.Launches;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Match;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A class's folder and a pupil's file, as Hunch 2.0.0 wrote them, beside the CSV that it printed for each pupil. One
 * of Ana's rounds was then spoilt. Never regenerate these files.
 */
class FormatTwoSchoolTest {
    private static final String FIXTURE = "format-2-school";
    private static final Assignment ASSIGNMENT = Assignment.parse("VCJT8-J33W7-MJ");

    @TempDir
    Path folder;

    private static void assertHasTheResultsOf(String pupil, AppServices services) throws IOException {
        List<String> printed = Files.readAllLines(Histories.fixture(FIXTURE, pupil + ".csv"));
        assertThat(Launches.history(services, printed.get(0).split(",", -1)))
                .isEqualTo(printed.stream()
                        .skip(1)
                        .map(line -> line.replace(',', ' '))
                        .toList());
    }

    private static void assertIsAna(Histories files) throws IOException {
        AppServices ana = files.launch("Ana");
        History history = files.open().of(ana.players().known().current().id());

        assertHasTheResultsOf("Ana", ana);
        assertThat(ana.games().waiting().join())
                .extracting(waiting -> waiting.round().turns().get(0).guess(), Attempt::series)
                .containsExactly(
                        tuple(2, null),
                        tuple(12, new Attempt.Series(new Match(List.of(3, 1, 6), 1, 1), "class letters.txt")));
        assertThat(new LessonRepository(history).lessons())
                .containsOnlyKeys("low_or_high", "the_middle", "two_of_four");
        assertThat(new LessonRepository(history).puzzleRating()).isPositive();
        assertThat(new OwnListRepository(history).words(null).orElseThrow())
                .extracting(OwnWordList::name, own -> own.list().text(), OwnWordList::guesses)
                .containsExactly("mis palabras.txt", "árbol,gato,nube,ñandú,perro,zorro", 4);
        assertThat(new OwnListRepository(history).letters().orElseThrow())
                .extracting(LetterSource::name, own -> own.list().letters(), LetterSource::position)
                .containsExactly("class letters.txt", "dbgq", 3);
        assertThat(ana.homework().begun().join())
                .map(progress -> progress.handIn().orElseThrow().line())
                .containsExactly("Hunch [Ana] 8XM6P-9R7PV-3FN");
    }

    private static void assertOpensWhole(Path folder) throws IOException {
        var files = new Histories(folder);
        assertIsAna(files);
        AppServices bo = files.launch("Bo");
        assertHasTheResultsOf("Bo", bo);
        assertThat(bo.players().known().all()).extracting(Player::name).containsExactly("", "Ana", "Bo");
        assertThat(bo.games().waiting().join())
                .extracting(Attempt::task)
                .containsExactly(new Attempt.Task(ASSIGNMENT.code(), 1, 2, false, "Bo"));
        assertThat(bo.preferences().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(files.problems()).containsOnly(new StorageProblem(StorageProblem.Kind.SKIPPED, files.file(), 1));
        assertThat(folder.resolve("settings.properties"))
                .content(StandardCharsets.UTF_8)
                .contains("version=3")
                .doesNotContain("gato", "dbgq");
    }

    @Test
    void theFolderOpensWholeAndKeepsTheRowThatItCannotRead() throws Exception {
        var files = new Histories(folder).fromFixture(FIXTURE);

        assertOpensWhole(folder);
        assertThat(files.number("SELECT count(*) FROM round WHERE moves = '1,2'"))
                .isOne();
    }

    @Test
    void thePupilsFileOpensWhole() throws IOException {
        var files = new Histories(folder);
        PlayerTransfer transfer = files.launch("Teacher").transfer(Runnable::run);

        assertThat((PlayerTransfer.Merged) transfer.bringIn(Histories.fixture(FIXTURE, "player.hunch"))
                        .join())
                .extracting(PlayerTransfer.Merged::added, PlayerTransfer.Merged::skipped)
                .containsExactly(13, 1);
        assertIsAna(files);
    }

    @Test
    void theFileAddsNothingToTheFolderThatItCameFrom() throws IOException {
        PlayerTransfer transfer =
                new Histories(folder).fromFixture(FIXTURE).launch("Bo").transfer(Runnable::run);

        assertThat((PlayerTransfer.Merged) transfer.bringIn(Histories.fixture(FIXTURE, "player.hunch"))
                        .join())
                .extracting(merged -> merged.player().name(), PlayerTransfer.Merged::added)
                .containsExactly("Ana", 0);
    }

    // A kill leaves the files as they are at that moment. With a tiny cache, SQLite changes them long before it
    // commits.
    @Test
    void aKillWhileTheHistoryIsUpgradedLeavesTheOldFormat(@TempDir Path kills) throws Exception {
        var files = new Histories(folder).fromFixture(FIXTURE);
        var moments = new LinkedHashMap<Integer, Path>();
        try (Sql sql = files.connect()) {
            sql.execute("PRAGMA cache_size = 1; PRAGMA cache_spill = 1; BEGIN IMMEDIATE");
            sql.stopWhen(5, () -> {
                moments.computeIfAbsent(
                        Arrays.hashCode(Uncheck.get(() -> Files.readAllBytes(files.file()))),
                        content -> copyOfTheFolder(kills.resolve("at" + content)));
                return false;
            });
            Schema.upgrade(sql);
        }

        assertThat(moments).hasSizeGreaterThan(10);
        byte[] old = Files.readAllBytes(Histories.fixture(FIXTURE, "history.db"));
        for (Path killed : moments.values()) {
            assertThat(new Histories(killed).number("PRAGMA user_version")).isEqualTo(2);
            assertThat(killed.resolve("history.db")).hasBinaryContent(old);
        }
    }

    @Test
    void aKillBeforeTheListsHaveMovedLosesNone() throws IOException {
        new Histories(folder).fromFixture(FIXTURE).open().requireReadable();

        assertOpensWhole(folder);
    }

    @Test
    void norDoesOneBeforeTheyHaveLeftTheSettings() throws IOException {
        new Histories(folder).fromFixture(FIXTURE).launch("Ana");
        Files.copy(
                Histories.fixture(FIXTURE, "settings.properties"),
                folder.resolve("settings.properties"),
                StandardCopyOption.REPLACE_EXISTING);

        assertOpensWhole(folder);
    }

    @Test
    void theyStayInTheSettingsWhileTheHistoryCannotTakeThem() throws IOException {
        var files = new Histories(folder).fromFixture(FIXTURE);
        files.makeReadOnly();
        files.launch("Ana").preferences().set(Setting.REDUCED_MOTION, true);

        Files.copy(Histories.fixture(FIXTURE, "history.db"), files.file(), StandardCopyOption.REPLACE_EXISTING);
        assertOpensWhole(folder);
    }

    private Path copyOfTheFolder(Path copy) {
        Uncheck.run(() -> FileUtils.copyDirectory(folder.toFile(), copy.toFile()));
        return copy;
    }
}
