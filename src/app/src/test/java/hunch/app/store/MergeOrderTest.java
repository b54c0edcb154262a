package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.HistoryItem;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Round;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Merging in any order, any number of times, ends in the same games. */
class MergeOrderTest {
    private static final int MACHINES = 3;
    private static final String GAMES =
            "SELECT json_array(rtrim(token, '+'), moves, state, origin, hinted, saved) FROM round ORDER BY 1";

    private final List<Sql> opened = new ArrayList<>();

    @AfterEach
    void close() throws SQLException {
        for (Sql sql : opened) {
            sql.close();
        }
    }

    private Sql machine() throws SQLException {
        Sql sql = Sql.inMemory();
        opened.add(sql);
        Schema.upgrade(sql);
        return sql;
    }

    private static PlayerFile saved(Sql machine) throws SQLException {
        return PlayerFile.of(machine, Player.FIRST, Map.of());
    }

    private static void save(Sql machine, Attempt attempt, SavedState unfinished, int second) throws SQLException {
        OffsetDateTime time =
                OffsetDateTime.now(Fixtures.noonOn(Fixtures.TODAY)).plusSeconds(second);
        RoundWriter.save(machine, 1, attempt, attempt.round().isOver() ? SavedState.FINISHED : unfinished, time);
    }

    @Test
    void aGameFinishedTwoWaysStaysTwoAndTheEarlierIsTheFirst() throws SQLException {
        Sql home = machine();
        Sql school = machine();
        Attempt waiting = Attempt.of(Round.replay(Fixtures.secret(12), List.of(2)), Origin.CODE);
        save(home, waiting, SavedState.WAITING, 0);
        saved(home).mergeInto(school, 1);
        save(school, waiting.with(waiting.round().play(9).play(11)), SavedState.WAITING, 1);
        save(home, waiting.with(waiting.round().play(11)), SavedState.WAITING, 2);

        assertThat(List.of(
                        saved(school).mergeInto(home, 1),
                        saved(home).mergeInto(school, 1),
                        saved(school).mergeInto(home, 1)))
                .containsExactly(1, 1, 0);
        for (Sql machine : List.of(home, school)) {
            assertThat(machine.texts("SELECT moves || ' ' || origin FROM round ORDER BY id"))
                    .containsExactly("2 9 11 code", "2 11 replay");
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whateverWasPlayedAndCarriedAbout(long seed) throws SQLException {
        var random = new SplittableRandom(seed);
        List<Sql> machines = List.of(machine(), machine(), machine());
        var files = new ArrayList<PlayerFile>();
        for (int step = 0; step < 40; step++) {
            Sql machine = machines.get(random.nextInt(MACHINES));
            if (random.nextInt(3) > 0) {
                play(machine, random);
            } else {
                files.add(saved(machine));
                files.get(random.nextInt(files.size())).mergeInto(machines.get(random.nextInt(MACHINES)), 1);
            }
        }
        for (Sql machine : machines) {
            files.add(saved(machine));
        }

        var results = new HashSet<List<String>>();
        for (Sql machine : List.of(machines.get(0), machines.get(1), machines.get(2), machine())) {
            Collections.shuffle(files, new Random(random.nextLong()));
            for (PlayerFile file : files) {
                file.mergeInto(machine, 1);
            }
            results.add(machine.texts(GAMES));
            assertThat(files.get(0).mergeInto(machine, 1)).isZero();
            results.add(machine.texts(GAMES));
            assertThat(machine.texts("SELECT secret FROM round WHERE origin = 'code'"))
                    .doesNotHaveDuplicates();
        }
        assertThat(results).hasSize(1);
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("seeds", 12));
    }

    // Few secrets, guesses and seconds, so that games often share a challenge, a beginning or a time.
    private static void play(Sql machine, RandomGenerator random) throws SQLException {
        List<HistoryItem.OfRound> unfinished = machine.select(
                "SELECT * FROM round WHERE state <> 'finished'", List.of(), new RoundReader(machine)::read);
        Attempt attempt = unfinished.isEmpty() || random.nextInt(5) == 0
                ? Attempt.of(
                        Round.start(Fixtures.secret(1 + random.nextInt(2))),
                        random.nextBoolean() ? Origin.CODE : Origin.FRESH)
                : unfinished.get(random.nextInt(unfinished.size())).attempt();
        int guess = random.nextInt(4);
        if (attempt.round().clueFor(guess).isEmpty()) {
            attempt = attempt.with(attempt.round().play(guess));
        } else if (random.nextBoolean()) {
            attempt = attempt.withHint();
        }
        save(machine, attempt, random.nextInt(4) == 0 ? SavedState.ABANDONED : SavedState.WAITING, random.nextInt(3));
    }
}
