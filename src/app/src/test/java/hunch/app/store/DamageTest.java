package hunch.app.store;

import static hunch.app.store.Histories.attempts;
import static hunch.app.store.Histories.won;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.StorageProblem;
import hunch.app.model.UnreadableException;
import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damage costs only what it touched. */
@Tag("slow")
class DamageTest {
    private static final int PAGE = 4096;
    private static final long BREAKS_THE_HEADER = 320;
    private static final int VERSION_AT = 60;
    private static final List<Attempt> PLAYED = IntStream.range(0, 150)
            .mapToObj(index -> new Attempt(
                    new UUID(index, index).toString(), won().round(), Origin.FRESH, false, null, null, null))
            .toList();

    @TempDir
    Path folder;

    private Histories files;

    @BeforeEach
    void play() {
        files = new Histories(folder);
        files.open().rounds().save(PLAYED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves = '1,2,3,4,5,6'",
                "moves = '99'",
                "moves = '2'",
                "host = 'sly'",
                "game = 'chess'",
                "game = 'lotto'",
                "saved = 'yesterday'",
                "state = 'won'",
                "word_list = 'missing'",
                "match_secrets = '1 99'"
            })
    void badRowsAreSkippedLeftInPlaceAndCountedInOneNotice(String change) throws SQLException {
        files.execute("UPDATE round SET " + change + " WHERE id <= 3");
        History history = files.open();
        assertThat(attempts(history)).isEqualTo(PLAYED.subList(3, PLAYED.size()));
        history.rounds().save(won(1));
        assertThat(attempts(history)).hasSize(PLAYED.size() - 2);
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.SKIPPED, files.file(), 3));
        assertThat(files.number("SELECT count(*) FROM round")).isEqualTo(PLAYED.size() + 1);
    }

    @Test
    void aFileThatIsNoDatabaseIsSetAside() throws IOException {
        Fixtures.file(folder, "history.db", "Dear diary, ".repeat(100));
        assertRepairedOnNextUse(StorageProblem.Kind.SET_ASIDE, 0);
    }

    @Test
    void aDatabaseThatHasLostItsTableIsSetAside() throws Exception {
        files.execute("DROP TABLE round");
        assertRepairedOnNextUse(StorageProblem.Kind.SET_ASIDE, 0);
    }

    @Test
    void aLostIndexCostsNoGame() throws Exception {
        files.zeroPage(files.number("SELECT rootpage FROM sqlite_schema WHERE name = 'round_totals'"));
        assertRepairedOnNextUse(StorageProblem.Kind.SALVAGED, PLAYED.size());
    }

    @Test
    void whereItCannotBeRepairedPartOfItNeverPassesForTheWhole() throws Exception {
        files.zeroPage(Files.size(files.file()) / PAGE);
        Files.delete(folder.resolve("repair.lock"));
        Files.createDirectory(folder.resolve("repair.lock"));
        assertThatThrownBy(files::csv).hasCauseInstanceOf(UnreadableException.class);
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.UNREADABLE, files.file()));
    }

    @Test
    void aChangeThatSqliteRefusesIsLoggedAndHoldsUpNoOther() throws InterruptedException {
        History history = files.open();
        var logged = new ArrayList<Throwable>();
        var writer = new Thread(() -> history.write(sql -> sql.execute("DELETE FROM nowhere")));
        writer.setUncaughtExceptionHandler((thread, failure) -> logged.add(failure));
        writer.start();
        writer.join();
        history.rounds().save(won(1));

        assertThat(logged).singleElement().asString().contains("nowhere");
        assertThat(files.problems()).containsExactly(new StorageProblem(StorageProblem.Kind.NOT_SAVING, folder));
        assertThat(Fixtures.entries(folder)).hasSize(PLAYED.size() + 1);
    }

    @Test
    void aLostListOfPlayersCostsNoGame() throws Exception {
        files.execute("INSERT INTO player (id) VALUES (7)");
        files.open().of(7).rounds().save(won(1));
        files.zeroPage(files.number("SELECT rootpage FROM sqlite_schema WHERE name = 'player'"));
        assertThat(files.open().players().all()).extracting(Player::id).containsExactly(1L, 7L);
        assertThat(attempts(files.open().of(7))).hasSize(1);
    }

    @Test
    void aCutOffFileKeepsItsBeginning() throws IOException {
        byte[] bytes = Files.readAllBytes(files.file());
        Files.write(files.file(), Arrays.copyOf(bytes, bytes.length - PAGE));
        List<Attempt> saved = attempts(files.open());
        assertThat(saved).hasSizeGreaterThan(100).isEqualTo(PLAYED.subList(0, saved.size()));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void randomDamageKeepsTheOriginalAndEveryRowWithinReach(long seed) throws Exception {
        Map<Integer, List<String>> whole = reachableRows();
        byte[] damaged = damage(Files.readAllBytes(files.file()), new SplittableRandom(seed));
        // A higher version is not told from a newer Hunch's, whose files are left alone.
        if (damaged.length > PAGE) {
            ByteBuffer.wrap(damaged).putInt(VERSION_AT, Schema.VERSION);
        }
        Files.write(files.file(), damaged);
        List<Attempt> withinReach = reachableRows().entrySet().stream()
                .filter(row -> row.getValue().equals(whole.get(row.getKey())))
                .map(row -> PLAYED.get(row.getKey() - 1))
                .toList();

        History history = files.open();
        assertThat(attempts(history).stream().filter(withinReach::contains).distinct())
                .isEqualTo(withinReach);
        Path aside = folder.resolve("history.db.damaged-1");
        assertThat(Files.exists(aside) ? aside : files.file()).hasBinaryContent(damaged);
        Attempt next = won();
        history.rounds().save(List.of(next));
        assertThat(attempts(files.open())).contains(next);
    }

    static LongStream seeds() {
        return LongStream.concat(LongStream.range(0, Long.getLong("seeds", 30)), LongStream.of(BREAKS_THE_HEADER));
    }

    private static byte[] damage(byte[] bytes, RandomGenerator random) {
        int at = random.nextInt(bytes.length);
        int page = at - at % PAGE;
        switch (random.nextInt(5)) {
            case 0 -> Arrays.fill(bytes, page, page + PAGE, (byte) 0);
            case 1 -> scramble(bytes, at, Math.min(bytes.length, at + random.nextInt(2 * PAGE)), random);
            // Where a page says what it holds.
            case 2 -> scramble(bytes, page + at % 24, page + at % 24 + 2, random);
            case 3 -> random.ints(20, 0, bytes.length).forEach(index -> scramble(bytes, index, index + 1, random));
            default -> {
                return Arrays.copyOf(bytes, at);
            }
        }
        return bytes;
    }

    private static void scramble(byte[] bytes, int from, int to, RandomGenerator random) {
        IntStream.range(from, to).forEach(index -> bytes[index] = (byte) random.nextInt());
    }

    /** Each row that SQLite gives when asked for it alone. */
    private Map<Integer, List<String>> reachableRows() throws SQLException {
        var rows = new TreeMap<Integer, List<String>>();
        try (Sql sql = Sql.readOnly(files.file())) {
            for (int id = 1; id <= PLAYED.size(); id++) {
                try {
                    sql.execute("PRAGMA writable_schema = ON");
                    rows.put(id, sql.select("SELECT * FROM round WHERE id = ?", List.of(id), DamageTest::cells));
                } catch (SQLException outOfReach) {
                    rows.remove(id);
                }
            }
        }
        return rows;
    }

    private static String cells(ResultSet row) throws SQLException {
        var cells = new StringJoiner("|");
        for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
            cells.add(row.getMetaData().getColumnName(column) + "=" + row.getString(column));
        }
        return cells.toString();
    }

    private void assertRepairedOnNextUse(StorageProblem.Kind kind, int saved) throws IOException {
        byte[] damaged = Files.readAllBytes(files.file());
        Path earlier = Fixtures.file(folder, "history.db.damaged-1", "earlier");
        files.open().rounds().save(won(2));
        Path aside = folder.resolve("history.db.damaged-2");
        assertThat(files.problems())
                .extracting(StorageProblem::kind, StorageProblem::file, StorageProblem::count)
                .containsExactly(tuple(kind, aside, saved));
        assertThat(aside).hasBinaryContent(damaged);
        assertThat(earlier).hasContent("earlier");
        assertThat(Fixtures.entries(folder)).hasSize(saved + 2);
    }
}
