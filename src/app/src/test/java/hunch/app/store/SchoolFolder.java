package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.Attempt;
import hunch.app.model.LetterSource;
import hunch.app.model.OwnWordList;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.StorageProblem;
import hunch.app.model.TeacherAssignment;
import hunch.app.model.Theme;
import hunch.app.service.AppServices;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Match;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What the fixtures of a class hold in every format. The results are those that 2.0.0 printed, after one was spoilt. */
final class SchoolFolder {
    static final String ORIGINAL = "format-2-school";

    private static final Assignment ASSIGNMENT = Assignment.parse("VCJT8-J33W7-MJ");

    private SchoolFolder() {}

    static void assertHasTheResultsOf(Path csv, AppServices services) throws IOException {
        List<String> printed = Files.readAllLines(csv);
        assertThat(Launches.history(services, printed.get(0).split(",", -1)))
                .isEqualTo(printed.stream()
                        .skip(1)
                        .map(line -> line.replace(',', ' '))
                        .toList());
    }

    static void assertIsAna(Histories files) throws IOException {
        AppServices ana = files.launch("Ana");
        History history = files.open().of(ana.players().known().current().id());

        assertHasTheResultsOf(Histories.fixture(ORIGINAL, "Ana.csv"), ana);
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

    static void assertOpensWhole(Path folder) throws IOException {
        var files = new Histories(folder);
        assertIsAna(files);
        AppServices bo = files.launch("Bo");
        assertHasTheResultsOf(Histories.fixture(ORIGINAL, "Bo.csv"), bo);
        assertThat(bo.players().known().all()).extracting(Player::name).startsWith("", "Ana", "Bo");
        assertThat(bo.games().waiting().join())
                .extracting(Attempt::assigned)
                .containsExactly(new Attempt.Assigned(ASSIGNMENT.code(), 1, 2, false, "Bo"));
        assertThat(bo.preferences().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertHasTheMarks(files.open());
        assertThat(files.problems()).containsOnly(new StorageProblem(StorageProblem.Kind.SKIPPED, files.file(), 1));
        assertThat(folder.resolve("settings.properties"))
                .content(StandardCharsets.UTF_8)
                .contains("version=3")
                .doesNotContain("gato", "dbgq");
    }

    private static void assertHasTheMarks(History history) {
        assertThat(new AssignmentRepository(history).all())
                // Format 3's fixture also has one on own words, which 2.0.0 could not set.
                .filteredOn(set -> set.assignment().hasCode())
                .extracting(TeacherAssignment::assignment, TeacherAssignment::title, TeacherAssignment::day)
                .containsExactly(tuple(ASSIGNMENT, "Class 4b: halving", Fixtures.TODAY));
        assertThat(new HandInRepository(history).all())
                .map(stored -> stored.replay(ASSIGNMENT).orElseThrow().line())
                .containsExactlyInAnyOrder("Hunch [Ana] 8XM6P-9R7PV-3FN", "Hunch [Łucja] V22W8-3XWPV-VDW");
        assertThat(new ProblemRepository(history).open())
                .singleElement()
                .asString()
                .contains("Hunch [Zed] AAAAA-AAAAA");
    }
}
