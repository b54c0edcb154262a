package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.messages.Messages;
import hunch.app.model.Player;
import hunch.app.model.Pupil;
import hunch.app.model.SchoolClass;
import hunch.app.model.TeacherAssignment;
import hunch.core.challenge.PlayerName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was stored in format 3 must open, whole, for good. Once it is released, never regenerate these files. */
class FormatThreeTest {
    private static final String FIXTURE = "format-3";
    private static final String DEFINITION = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name";

    @TempDir
    Path folder;

    /** How many rows a player has in each table that has a player's. */
    private static Map<String, Long> rows(Histories files, Player player) throws SQLException {
        var rows = new TreeMap<String, Long>();
        for (Table table : Tables.ALL) {
            if (table.isPersonal()) {
                rows.put(
                        table.name(),
                        files.number("SELECT count(*) FROM " + table.name() + " WHERE player = " + player.id()));
            }
        }
        return rows;
    }

    @Test
    void theTablesHaveNotChangedWithoutANewVersion() throws SQLException {
        try (Sql pinned = Sql.immutable(Histories.fixture(FIXTURE, "history.db"));
                Sql current = Sql.inMemory()) {
            Schema.upgrade(current);

            assertThat(current.texts(DEFINITION)).isEqualTo(pinned.texts(DEFINITION));
        }
    }

    @Test
    void theFolderOpensWhole() throws IOException {
        var files = new Histories(folder).fromFixture(FIXTURE);

        SchoolFolder.assertOpensWhole(folder);
        SchoolFolder.assertHasTheResultsOf(Histories.fixture(FIXTURE, "Cleo.csv"), files.launch("Cleo"));
        assertThat(new ClassRepository(files.open()).all())
                .flatExtracting(SchoolClass::pupils)
                .extracting(Pupil::name, Pupil::aliases)
                .containsExactly(tuple("Ana Oak", List.of(PlayerName.of("Ana"))), tuple("Bo", List.of()));
    }

    @Test
    void anAssignmentKeepsItsWordsAndInstructions() throws IOException {
        var files = new Histories(folder).fromFixture(FIXTURE);

        assertThat(new AssignmentRepository(files.open()).all())
                .filteredOn(set -> !set.assignment().hasCode())
                .extracting(
                        TeacherAssignment::instructions,
                        set -> set.assignment().rules().ownList().orElseThrow().words())
                .containsExactly(tuple("By Friday, please.", List.of("apfel", "bär", "baum", "birne")));
    }

    @Test
    void aSavedPlayerOpensWhole() throws IOException {
        var files = new Histories(folder);
        files.launch("Teacher")
                .transfer(Runnable::run)
                .bringIn(Histories.fixture(FIXTURE, "player.hunch"))
                .join();

        SchoolFolder.assertIsAna(files);
    }

    @Test
    void everyTableFollowsAPlayerToAnotherMachineAndOutOfIt(@TempDir Path elsewhere) throws Exception {
        var here = new Histories(folder).fromFixture(FIXTURE);
        var there = new Histories(elsewhere);
        Player cleo = here.launch("Cleo").players().known().current();
        Path file = elsewhere.resolve("Cleo.hunch");
        here.open().players().pack(cleo, Map.of()).write(file);

        there.open().players().merge(PlayerFile.read(file), Player.FIRST);
        there.open().players().merge(PlayerFile.read(file), Player.FIRST);
        assertThat(rows(there, Player.FIRST)).isEqualTo(rows(here, cleo)).doesNotContainValue(0L);

        here.open().players().remove(cleo);
        assertThat(rows(here, cleo).values()).containsOnly(0L);
    }

    @Test
    void lostMarksAreRestoredAndNamed() throws Exception {
        var files = new Histories(folder).fromFixture(FIXTURE);
        Files.copy(files.file(), folder.resolve("history.db.backup"));
        files.loseTable("hand_in");

        assertThat(new HandInRepository(files.open()).all()).hasSize(2);
        assertThat(new Messages().problems().of(files.problems().get(0))).endsWith("is lost: assignments and marks.");
    }

    @Test
    void everyTableComesBackFromTheCopy() throws Exception {
        var files = new Histories(folder).fromFixture(FIXTURE);
        Files.move(files.file(), folder.resolve("history.db.backup"));
        Files.createFile(files.file());

        files.open().requireReadable();

        try (Sql pinned = Sql.immutable(Histories.fixture(FIXTURE, "history.db"))) {
            for (Table table : Tables.ALL) {
                String count = "SELECT count(*) FROM " + table.name();
                assertThat(files.number(count))
                        .as(table.name())
                        .isEqualTo(pinned.number(count))
                        .isPositive();
            }
        }
    }
}
