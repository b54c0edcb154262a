package hunch.app.service.players;

import static hunch.app.testing.Fixtures.NUMBER;
import static hunch.app.testing.Fixtures.TODAY;
import static hunch.app.testing.Fixtures.win;
import static hunch.app.testing.Launches.history;
import static hunch.app.testing.Launches.miss;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.app.model.GuessGame;
import hunch.app.model.LessonProgress;
import hunch.app.model.Origin;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.service.AppServices;
import hunch.app.service.games.RoundSession;
import hunch.app.service.learn.Lesson;
import hunch.app.testing.Fixtures;
import hunch.app.testing.Launches;
import hunch.core.challenge.PlayerName;
import hunch.core.challenge.Streak;
import hunch.core.coach.Medal;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.input.RefusedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    private static Player choose(AppServices services, String name) {
        return services.players().choose(PlayerName.of(name)).join().current();
    }

    private static List<Object> belongings(AppServices services) {
        return List.of(
                history(services, "origin"),
                services.games().waiting().join().size(),
                services.records().dailies().join().streak(),
                services.progress().trail().join().at(Lesson.THE_MIDDLE).medal(),
                services.preferences().get(GuessGame.NUMBER.rules()));
    }

    private static List<Object> acquireBelongings(AppServices services) {
        win(services.games().daily(TODAY).join());
        miss(services.games().start(NUMBER));
        services.progress().save(Lesson.THE_MIDDLE, new LessonProgress(Medal.GOLD, 0, 0));
        services.preferences().set(GuessGame.NUMBER.rules(), WIDE);
        return List.of(List.of("daily"), 1, new Streak(1, 1), Medal.GOLD, WIDE);
    }

    @Test
    void someoneWhoPlaysAloneHasNoNameAndNoFiles() {
        assertThat(hunch.window().players().roster().join().isAlone()).isTrue();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void eachHasTheirOwnHistoryWaitingGamesStreakLessonsAndRules() {
        AppServices services = hunch.window();
        List<Object> nothing = belongings(services);
        List<Object> firsts = acquireBelongings(services);
        services.preferences().set(Setting.THEME, Theme.DARK);

        choose(services, "Ana");
        assertThat(belongings(services)).isEqualTo(nothing);
        assertThat(services.preferences().get(Setting.THEME)).isEqualTo(Theme.DARK);
        assertThat(services.games().daily(TODAY).join().attempt().origin()).isEqualTo(Origin.DAILY);
        services.records().erase().join();

        services.players().switchTo(Player.FIRST).join();
        assertThat(belongings(services)).isEqualTo(firsts);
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
        AppServices services = hunch.window();
        choose(services, name);
        acquireBelongings(services);
        assertThat(hunch.window().players().roster().join().current().name()).isEqualTo(name);
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder("history.db", "repair.lock", "settings.properties");
        }
    }

    @Test
    void aNameThatCannotBeOneIsRefusedBeforeAnythingIsMade() {
        assertThatThrownBy(() -> hunch.terminalAs("x".repeat(41))).isInstanceOf(RefusedException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aRoundStaysWithThePlayerWhoBeganIt() {
        AppServices services = hunch.window();
        RoundSession begun = services.games().start(NUMBER);
        choose(services, "Ana");
        win(begun);
        assertThat(history(services, "result")).isEmpty();
        assertThat(history(hunch.terminal(), "result")).containsExactly("won");
    }

    @Test
    void renamingKeepsAllThatIsTheirs() {
        AppServices services = hunch.window();
        List<Object> theirs = acquireBelongings(services);
        services.players()
                .change(new Player(Player.FIRST.id(), "Mum", Player.Picture.FISH))
                .join();
        assertThat(belongings(hunch.terminalAs("mum"))).isEqualTo(theirs);
    }

    @Test
    void removingThePlayerLeavesNoTraceAndHandsOver() throws IOException {
        AppServices services = hunch.window();
        List<Object> firsts = acquireBelongings(services);
        Player gone = choose(services, "Zebedee");
        acquireBelongings(services);
        var switches = new AtomicInteger();
        services.players().onSwitch(switches::incrementAndGet);

        assertThat(services.players().remove(gone).join().isAlone()).isTrue();
        assertThat(switches).hasValue(1);
        assertThat(belongings(services)).isEqualTo(firsts);
        assertThat(Files.readString(folder.resolve("history.db"), StandardCharsets.ISO_8859_1))
                .doesNotContain("Zebedee");
        assertThat(folder.resolve("settings.properties")).content().doesNotContain("player." + gone.id());
    }

    @Test
    void withTheFirstRemovedTheTerminalUsesTheNext() {
        AppServices services = hunch.window();
        choose(services, "Ana");
        List<Object> anas = acquireBelongings(services);
        services.players().remove(Player.FIRST).join();
        assertThat(belongings(hunch.terminal())).isEqualTo(anas);
    }
}
