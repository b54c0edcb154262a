package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.LessonProgress;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.service.learn.Trail;
import hunch.app.testing.Fixtures;
import hunch.core.coach.Medal;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonRepositoryTest {

    @TempDir
    Path folder;

    private static AppServices launch(Path data) {
        var launch = new Launch(data, null, null, null, null, FrontEnd::menu);
        return AppServices.open(launch, Fixtures.noonOn(Fixtures.TODAY), Runnable::run, true, problem -> {
            throw new AssertionError(problem);
        });
    }

    /** The fixture's latest player, with these keys and texts stored as format 2 did. */
    private Trail migrated(Map<String, String> shelf) throws IOException, SQLException {
        try (Sql sql = new Histories(folder).fromFixture("format-2").connect()) {
            for (Map.Entry<String, String> row : shelf.entrySet()) {
                sql.update("INSERT INTO shelf VALUES (1774267200000, ?, ?)", "learn/" + row.getKey(), row.getValue());
            }
        }
        return launch(folder).progress().trail().join();
    }

    @ParameterizedTest
    @CsvSource({
        "low_or_high,LOW_OR_HIGH", "the_middle,THE_MIDDLE", "the_race,HALF_AGAIN", "a_million,A_MILLION",
        "no_secret,NO_SECRET", "doubling,DOUBLING", "no_room,DOUBLING", "thirty_one no_room,DOUBLING",
        "a_sure_win,ROOM_TO_SPARE", "doubted,DOUBTED", "caught,CAUGHT", "off_centre,BY_WEIGHT",
        "last_steps,LAST_STEPS", "whole_round,BEAT_THE_LIAR", "two_of_four,TWO_OF_FOUR", "predict,PREDICT",
        "in_a_row,NO_LUCKY_NUMBERS", "no_ball_is_due,NO_LUCKY_NUMBERS", "meet_the_liar,MEET_THE_LIAR"
    })
    void aStepFinishedInFormatTwoIsBronze(String old, Lesson now) throws IOException, SQLException {
        Trail trail = migrated(Stream.of(old.split(" ")).collect(Collectors.toMap(name -> name, name -> "finished")));
        assertThat(trail.at(now)).isEqualTo(new LessonProgress(Medal.BRONZE, 0, 0));
        assertThat(Lesson.values())
                .filteredOn(lesson -> trail.at(lesson).isPassed())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"0,1", "3,1", "4,2", "9,2", "10,3", "13,4", "14,5", "17,6", "9999,6", "damaged,1"})
    void aStoredLevelBecomesTheOneThatHoldsItsPuzzles(String rating, int level) throws IOException, SQLException {
        assertThat(PuzzleSet.at(migrated(Map.of("puzzles", rating)).puzzleRating())
                        .level())
                .isEqualTo(level);
    }

    @Test
    void aWorseMedalNeverReplacesABetterOne() {
        Progress progress = launch(folder).progress();
        progress.save(Lesson.CAUGHT, new LessonProgress(Medal.SILVER, 0, 0));
        progress.save(Lesson.CAUGHT, new LessonProgress(Medal.NONE, 2, 1));
        assertThat(progress.trail().join().at(Lesson.CAUGHT)).isEqualTo(new LessonProgress(Medal.SILVER, 2, 1));
    }

    @Test
    void aMergeKeepsTheBetterOfEach(@TempDir Path home) throws IOException {
        AppServices there = launch(home);
        there.progress().save(Lesson.CAUGHT, new LessonProgress(Medal.GOLD, 0, 0));
        there.progress().save(Lesson.DOUBTED, new LessonProgress(Medal.BRONZE, 0, 0));
        there.progress().save(Lesson.PREDICT, new LessonProgress(Medal.NONE, 2, 1));
        there.progress().save(PuzzleSet.at(7));
        Path file = home.resolve("me.hunch");
        there.transfer(Runnable::run).save(there.players().roster().join().current(), file);
        AppServices here = launch(folder);
        here.progress().save(Lesson.CAUGHT, new LessonProgress(Medal.BRONZE, 0, 0));
        here.progress().save(Lesson.DOUBTED, new LessonProgress(Medal.SILVER, 0, 0));
        here.progress().save(PuzzleSet.at(3));
        here.transfer(Runnable::run).bringIn(file).join();

        Trail merged = here.progress().trail().join();
        assertThat(merged.medals()).containsExactly(Medal.SILVER, Medal.GOLD);
        assertThat(merged.at(Lesson.PREDICT)).isEqualTo(new LessonProgress(Medal.NONE, 2, 1));
        assertThat(merged.puzzleRating()).isEqualTo(7);
    }
}
