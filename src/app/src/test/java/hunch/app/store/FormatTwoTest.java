package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hunch.app.model.Attempt;
import hunch.app.model.GuessGame;
import hunch.app.model.Player;
import hunch.app.model.Setting;
import hunch.app.model.Theme;
import hunch.app.service.AppServices;
import hunch.app.service.launch.FrontEnd;
import hunch.app.service.launch.Launch;
import hunch.app.testing.CsvText;
import hunch.app.testing.Fixtures;
import hunch.core.challenge.Streak;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What was stored in format 2 must open, whole, for good. Never regenerate these files: add those of a new format. */
class FormatTwoTest {
    private static final String NAME = "Íñigo";

    @TempDir
    Path folder;

    private AppServices launch(@Nullable String player) {
        var launch = new Launch(folder, null, player, null, null, FrontEnd::menu);
        return AppServices.open(launch, Fixtures.noonOn(Fixtures.TODAY), Runnable::run, true, problem -> {
            throw new AssertionError(problem);
        });
    }

    private static String results(AppServices services) {
        var csv = new StringBuilder();
        CsvText.write(services.records().table(), csv);
        return csv.substring(csv.indexOf("\n") + 1).replace("2026-03-23T12:00:00Z,", "");
    }

    private static void assertIsTheSecondPlayer(AppServices services) {
        assertThat(services.players().roster().join().current())
                .extracting(Player::name, Player::picture)
                .containsExactly(NAME, Player.Picture.FISH);
        assertThat(results(services)).isEqualTo("""
                word,fair,gato,zorro,3,gato,[ñandú gato],won,false,,100,fresh,gold
                word,fair,able,zoom,20,fierce,[menu electric here freeze fever flock fireplace film fifteen field fierce],\
                won,false,CCCDF-96R98-D7H,100,fresh,gold
                letter,tricky,α,ω,5,χ,[μ σ φ ψ χ],won,false,D4A9K-3N3JT,100,fresh,gold
                lotto,extra-1-of-26,1,69,5,[6 64 4 8 61 + 9],[13 24 50 66 67 + 18],0+0,false,,,fresh,
                lotto,bonus,1,49,6,[4 25 47 12 23 9 + 1],[8 12 21 24 32 49],1+0,false,,,fresh,
                """);
        assertThat(services.games().waiting().join())
                .extracting(Attempt::assigned, Attempt::round)
                .containsExactly(tuple(
                        new Attempt.Assigned("NHJHY-N73TT-H8", 0, 3, false, NAME),
                        Round.replay(Fixtures.secret(7), List.of(9))));
        assertThat(services.newRounds().rememberedRules(GuessGame.WORD).join())
                .isEqualTo(new Rules(WordScale.of(WordList.parse("gato ñandú zorro", Alphabet.ES)), 3, Host.FAIR));
        assertThat(Stream.<Setting<?>>of(GuessGame.LETTER.rules(), Setting.LOTTERY, Setting.COACH)
                        .<Object>map(services.preferences()::get))
                .containsExactly(
                        new Rules(Scale.letters(Alphabet.EL), 5, Host.TRICKY),
                        new Lottery(5, 1, 69, false).withSecondDrum(1, 26),
                        true);
    }

    @Test
    void theFolderOpensWithItsLatestPlayer() throws IOException {
        new Histories(folder).fromFixture("format-2");
        AppServices services = launch(null);
        assertIsTheSecondPlayer(services);
        assertThat(services.preferences().get(Setting.THEME)).isEqualTo(Theme.DARK);

        services.players().switchTo(Player.FIRST).join();
        assertThat(results(services)).isEqualTo("""
                number,fair,1,20,5,12,[2 10 12],won,false,NPMKJ-M36HX,49,code,bronze
                number,liar,1,10,6,8,[5 6 4 8],won,false,N86P7-V6H93,100,daily,gold
                """);
        assertThat(services.records().dailies().join().streak()).isEqualTo(new Streak(1, 1));
        assertThat(services.preferences().get(Setting.COACH)).isFalse();
    }

    @Test
    void aSavedPlayerOpens(@TempDir Path stick) throws IOException {
        Path file = stick.resolve("player.hunch");
        try (InputStream fixture = getClass().getResourceAsStream("/format-2/player.hunch")) {
            Files.copy(fixture, file);
        }
        launch(null).transfer(Runnable::run).bringIn(file).join();
        assertIsTheSecondPlayer(launch(NAME));
    }
}
