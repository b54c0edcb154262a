package hunch.app.play;

import static hunch.app.play.Launches.history;
import static hunch.app.play.Launches.miss;
import static hunch.app.testing.Fixtures.NUMBER;
import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Fixtures.win;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.GuessGame;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.PlayerName;
import hunch.core.challenge.Streak;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayersTest {
    private static final Rules WIDE = Fixtures.numbers(1, 100, 7, Host.FAIR);

    @TempDir
    Path folder;

    private Launches hunch;

    @BeforeEach
    void useTheFolder() {
        hunch = new Launches(folder);
    }

    private static Player choose(Play play, String name) {
        return play.players().choose(PlayerName.of(name)).join().current();
    }

    private static List<Object> belongings(Play play) {
        return List.of(
                history(play, "origin"),
                play.games().waiting().join().size(),
                play.records().dailies().join().streak(),
                play.shelf().read("").join(),
                play.preferences().get(GuessGame.NUMBER.rules()));
    }

    private static List<Object> acquireBelongings(Play play) {
        win(play.games().daily(TODAY).join());
        miss(play.games().start(NUMBER));
        play.shelf().put("lesson", "done");
        play.preferences().set(GuessGame.NUMBER.rules(), WIDE);
        return List.of(List.of("daily"), 1, new Streak(1, 1), Map.of("lesson", "done"), WIDE);
    }

    @Test
    void someoneWhoPlaysAloneHasNoNameAndNoFiles() {
        assertThat(hunch.window().players().roster().join().isAlone()).isTrue();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void eachHasTheirOwnHistoryWaitingGamesStreakShelfAndRules() {
        Play play = hunch.window();
        List<Object> nothing = belongings(play);
        List<Object> firsts = acquireBelongings(play);
        play.sharedShelf().put("assignment", "kept");
        play.preferences().set(Setting.THEME, Theme.DARK);

        choose(play, "Ana");
        assertThat(belongings(play)).isEqualTo(nothing);
        assertThat(play.sharedShelf().read("").join()).containsOnlyKeys("assignment");
        assertThat(play.preferences().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(play.games().daily(TODAY).join().attempt().origin()).isEqualTo(Origin.DAILY);
        play.records().erase().join();

        play.players().switchTo(Player.FIRST).join();
        assertThat(belongings(play)).isEqualTo(firsts);
    }

    @Test
    void theWindowCarriesOnWithItsLatestPlayerAndTheTerminalWithTheFirst() {
        Player ana = choose(hunch.window(), "Ana");
        win(hunch.terminalAs("Ben").games().start(NUMBER));
        assertThat(hunch.window().players().roster().join().current()).isEqualTo(ana);
        assertThat(history(hunch.terminal(), "result")).isEmpty();
        assertThat(history(hunch.terminalAs("ben"), "result")).containsExactly("won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"josé maría", " JOSÉ   MARÍA ", "Jose\u0301\u00a0Mari\u0301a"})
    void aNameMatchesWhateverItsCaseSpacingOrForm(String typed) {
        Player jose = choose(hunch.window(), "José María");
        assertThat(hunch.terminalAs(typed).players().roster().join())
                .isEqualTo(new Roster(List.of(Player.FIRST, jose), jose));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../out", "C:\\CON", "'); DROP TABLE player; --", "李小龙", "مريم"})
    void aNameIsOnlyText(String name) throws IOException {
        Play play = hunch.window();
        choose(play, name);
        acquireBelongings(play);
        assertThat(hunch.window().players().roster().join().current().name()).isEqualTo(name);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder("history.db", "settings.properties");
        }
    }

    @Test
    void aNameThatCannotBeOneIsRefusedBeforeAnythingIsMade() {
        assertThatThrownBy(() -> hunch.terminalAs("x".repeat(41))).isInstanceOf(RefusedException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRoundStaysWithThePlayerWhoBeganIt() {
        Play play = hunch.window();
        RoundSession begun = play.games().start(NUMBER);
        choose(play, "Ana");
        win(begun);
        assertThat(history(play, "result")).isEmpty();
        assertThat(history(hunch.terminal(), "result")).containsExactly("won");
    }

    @Test
    void renamingKeepsAllThatIsTheirs() {
        Play play = hunch.window();
        List<Object> theirs = acquireBelongings(play);
        play.players()
                .change(new Player(Player.FIRST.id(), "Mum", Player.Picture.FISH))
                .join();
        assertThat(belongings(hunch.terminalAs("mum"))).isEqualTo(theirs);
    }

    @Test
    void removingThePlayerLeavesNoTraceAndHandsOver() throws IOException {
        Play play = hunch.window();
        List<Object> firsts = acquireBelongings(play);
        Player gone = choose(play, "Zebedee");
        acquireBelongings(play);
        var switches = new AtomicInteger();
        play.players().onSwitch(switches::incrementAndGet);

        assertThat(play.players().remove(gone).join().isAlone()).isTrue();
        assertThat(switches).hasValue(1);
        assertThat(belongings(play)).isEqualTo(firsts);
        assertThat(Files.readString(folder.resolve("history.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain("Zebedee");
        assertThat(folder.resolve("settings.properties")).content().doesNotContain("player." + gone.id());
    }

    @Test
    void withTheFirstRemovedTheTerminalUsesTheNext() {
        Play play = hunch.window();
        choose(play, "Ana");
        List<Object> anas = acquireBelongings(play);
        play.players().remove(Player.FIRST).join();
        assertThat(belongings(hunch.terminal())).isEqualTo(anas);
    }
}
