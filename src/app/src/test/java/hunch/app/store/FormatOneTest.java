package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.Card;
import hunch.app.model.Group;
import hunch.app.model.GuessGame;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Match;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Turn;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was stored in format 1 must open, whole, for good. Never regenerate these files: add those of a new format. */
class FormatOneTest {
    @TempDir
    Path path;

    private DataFolder folder;
    private History history;

    @BeforeEach
    void copyTheFolder() throws IOException {
        for (String name : List.of("history.db", "settings.properties")) {
            try (InputStream fixture = getClass().getResourceAsStream("/format-1/" + name)) {
                Files.copy(fixture, path.resolve(name));
            }
        }
        folder = Fixtures.faultless(path);
        history = new History(folder, Clock.systemUTC());
    }

    @Test
    void everyResultOpens() throws IOException {
        var csv = new StringBuilder();
        HistoryCsv.write(history, csv);
        assertThat(csv).hasToString("""
            finished,game,host,from,to,allowed,answer,played,result,hinted,code
            2026-12-25T15:42:50Z,number,fair,1,20,5,12,[3 12],won,false,92MH4-TK2YJ
            2026-12-25T15:42:50Z,number,tricky,-9,9,2,7,[-5 0],lost,false,CKAM9-8X9MHK
            2026-12-25T15:42:51Z,lotto,repeats,0,9,3,[8 7 3],[1 2 3],1,false,
            2026-12-25T15:42:51Z,number,liar,1,40,8,4,[1 2 3 4],won,false,8RXF7-78RN6
            2026-12-25T15:42:55Z,letter,fair,a,z,5,d,[d],won,true,39TJH-PD84D
            2026-12-25T15:43:01Z,number,fair,1,20,5,20,[1],abandoned,false,97X6W-792T9
            """);
    }

    @Test
    void theWaitingMatchTheChallengeAndTheTotalsOpen() {
        Attempt waiting = history.waiting().get(Card.LETTER);
        assertThat(waiting.series()).isEqualTo(new Attempt.Series(new Match(List.of(3, 1, 6), 1, 1), "class.txt"));
        assertThat(waiting.round().turns()).containsExactly(new Turn(12, Clue.TOO_HIGH));
        assertThat(history.dailies()).extracting(Attempt::day).containsExactly(LocalDate.of(2026, 12, 25));
        assertThat(history.totals().batches(new Group(Scale.Kind.NUMBER, Host.LIAR, false), 1))
                .containsExactly(new Totals.Batch(1, 4, 1, 1, 2, 8));
        assertThat(history.totals().scores(new Lottery(3, 0, 9, true)).counts()).containsExactly(0L, 1L, 0L, 0L);
    }

    @Test
    void everySettingOpens() {
        var settings = new Settings(folder, Runnable::run);
        assertThat(Stream.<Setting<?>>of(
                                Setting.THEME,
                                Setting.REDUCED_MOTION,
                                Setting.COACH,
                                Setting.MATCH_GAMES,
                                Setting.LETTER_POSITION,
                                Setting.LETTER_LIST,
                                Setting.LOTTERY,
                                GuessGame.NUMBER.rules(),
                                GuessGame.LETTER.rules())
                        .<Object>map(settings::get))
                .containsExactly(
                        Theme.DARK,
                        true,
                        false,
                        5,
                        17,
                        -12345,
                        new Lottery(3, 0, 9, true),
                        Fixtures.numbers(-5, 50, 9, Host.LIAR),
                        new Rules(Scale.LETTERS, 6, Host.TRICKY));
    }
}
