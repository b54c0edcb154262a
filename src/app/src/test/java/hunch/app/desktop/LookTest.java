package hunch.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.desktop.base.Topic;
import hunch.app.desktop.help.HelpViewModel;
import hunch.app.desktop.home.HomeViewModel;
import hunch.app.desktop.lab.LabViewModel;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.desktop.match.MatchViewModel;
import hunch.app.desktop.round.ResultViewModel;
import hunch.app.desktop.round.RoundViewModel;
import hunch.app.desktop.rules.GuessRulesViewModel;
import hunch.app.desktop.rules.LottoRulesViewModel;
import hunch.app.desktop.shell.Screen;
import hunch.app.model.Setting;
import hunch.app.model.Stored;
import hunch.app.model.Theme;
import hunch.app.play.RoundSession;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Files;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.control.ChoiceBox;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Audits every screen and dialog in both themes. With -Dscreenshots=FOLDER it also saves a picture of each. */
class LookTest extends WindowTestBase {
    private static final Rules WIDEST = Fixtures.numbers(-1_000_000_000, -999_000_001, 30, Host.FAIR);
    private static final Rules WIDEST_TILES = Fixtures.numbers(-1_000_000_000, -999_999_901, 30, Host.LIAR);
    private static final Lottery LARGEST = new Lottery(20, 1, 100, true);

    private final Set<String> faults = new LinkedHashSet<>();
    private final Set<Screen> seen = EnumSet.noneOf(Screen.class);

    // The first is what is left of 800x600 inside a window's frame.
    @ParameterizedTest
    @CsvSource({"792, 560", "1024, 768", "1920, 1080"})
    void nothingIsCutOffOverlappingOrFaint(int width, int height) {
        launch();
        fx(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(width);
            stage.setHeight(height);
        });
        await(() -> stage.getScene().getWidth() == width);
        look("home", shell::home);
        look("stats-empty", shell::stats);
        rounds();
        lotteries();
        history();
        dialogs();
        assertThat(faults).isEmpty();
        assertThat(seen).containsExactlyInAnyOrder(Screen.values());
    }

    private void rounds() {
        round("classic", Fixtures.secret(10), "2 15 9", "3 4");
        round("tricky", new Setup(Fixtures.numbers(1, 31, 5, Host.TRICKY), 0, 0), "16 7", "1 2 3");
        round("liar", new Setup(Fixtures.numbers(1, 60, 9, Host.LIAR), 40, 1), "30 45 53", "41");
        round("widest-tiles", new Setup(WIDEST_TILES, 3, 1), "-999999950 -999999970", "-999999997");
        round(
                "widest",
                new Setup(WIDEST, 0, 0),
                "-999500000",
                IntStream.rangeClosed(1, 29)
                        .mapToObj(step -> String.valueOf(-999_500_000 - step * 9000))
                        .collect(Collectors.joining(" ")));
        fx(() -> services.openLetters(Fixtures.file(folder, "Letters for the spelling bee, week 12.txt", "q w e")));
        look("match", () -> shell.start(new Rules(Scale.LETTERS, 8, Host.LIAR)));
        fx(() -> model(MatchViewModel.class).start());
        look("letter", () -> guess("m t"));
    }

    private void round(String name, Setup setup, String opening, String ending) {
        fx(() -> shell.play(services.games().code(setup).join()));
        look(name, () -> {
            guess(opening);
            RoundViewModel round = model(RoundViewModel.class);
            round.hint();
            round.coach().pointAt(round.board().window().first() + 2);
        });
        look(name + "-result", () -> guess(ending));
        look(name + "-review", () -> model(ResultViewModel.class).nextSteps().review());
    }

    private void guess(String guesses) {
        Fixtures.type(model(RoundViewModel.class), guesses);
    }

    private void lotteries() {
        for (Lottery lottery :
                List.of(new Lottery(2, 1, 4, false), Lottery.CLASSIC, new Lottery(7, 9900, 9999, false), LARGEST)) {
            String name = "lotto-" + lottery.picks();
            // The highest numbers are the longest to write.
            var ticket = new Ticket(
                    lottery,
                    IntStream.rangeClosed(lottery.to() - lottery.picks() + 1, lottery.to())
                            .boxed()
                            .toList());
            fx(() -> shell.lotto(lottery));
            look(name, () -> model(LottoViewModel.class).ticket().fill(ticket.numbers()));
            look(name + "-score", () -> model(LottoViewModel.class).start());
            look(name + "-drawn", shell::closeDialog);
            fx(() -> {
                shell.lab(ticket);
                model(LabViewModel.class).runOrStop();
            });
            await(() -> text("#run").equals("Run"));
            look(name + "-lab", () -> {});
        }
    }

    private void history() {
        var random = new SplittableRandom(1);
        for (int played = 0; played < 40; played++) {
            RoundSession session =
                    services.games().code(Setup.random(Fixtures.NUMBER, random)).join();
            while (!session.round().isOver()) {
                session.guess(
                        random.nextInt(40) < played
                                ? Fixtures.bestGuess(session.round())
                                : String.valueOf(random.nextInt(1, 21)));
            }
        }
        look("stats", shell::stats);
        look("erase", shell::askToErase);
        fx(shell::closeDialog);
        look(
                "stats-lotto",
                () -> ((ChoiceBox<?>) find("#sheets")).getSelectionModel().selectLast());
        Fixtures.guess(services.games().start(WIDEST), "-999500000");
        services.games().daily(Fixtures.TODAY.minusDays(173)).join().markHinted();
        services.games().code(Fixtures.secret(3)).join().markHinted();
        look("home-waiting", () -> {
            services.settings().set(Setting.LOTTERY, LARGEST);
            shell.home();
        });
    }

    private void dialogs() {
        dialog("number-rules", () -> shell.changeRules(Scale.Kind.NUMBER));
        look("number-rules-widest", () -> {
            model(GuessRulesViewModel.class).fill(WIDEST_TILES);
            model(GuessRulesViewModel.class).makeCode();
        });
        dialog("letter-rules", () -> shell.changeRules(Scale.Kind.LETTER));
        dialog("lotto-rules", () -> shell.changeLottery(LARGEST));
        look("lotto-rules-refused", () -> model(LottoRulesViewModel.class).to().set("2"));
        dialog("code", shell::askForCode);
        dialog("days", () -> model(HomeViewModel.class).chooseDay());
        dialog("settings", shell::settings);
        dialog("help", shell::help);
        for (Topic topic : Topic.values()) {
            look("help-" + topic, () -> model(HelpViewModel.class).topic().setValue(topic));
        }
        fx(() -> {
            shell.closeDialog();
            services.settings().set(Setting.rules(Scale.Kind.NUMBER), WIDEST_TILES);
            services.games().start(WIDEST);
            services.openLetters(Fixtures.file(folder, "Letters for the spelling bee, week 13.txt", "Spelling\nq"));
        });
        awaitNotice();
        look("notice", shell::home);
    }

    private void dialog(String name, Runnable open) {
        fx(shell::closeDialog);
        look(name, open);
    }

    private void look(String name, Runnable arrange) {
        fx(arrange);
        for (Theme theme : List.of(Theme.LIGHT, Theme.DARK)) {
            fx(() -> services.preferences().theme().setValue(theme));
            settle();
            fx(() -> {
                Scene scene = front().getScene();
                LayoutAudit.of(scene).forEach(fault -> faults.add(name + ": " + fault));
                if (scene.getWidth() > stage.getScene().getWidth()
                        || scene.getHeight() > stage.getScene().getHeight()) {
                    faults.add(name + ": larger than the main window");
                }
                save(scene, "%.0f-%s-%s.png".formatted(stage.getWidth(), name, Stored.name(theme)));
            });
        }
        seen.add(showing());
    }

    private static void save(Scene scene, String name) {
        String screenshots = System.getProperty("screenshots");
        if (screenshots != null) {
            WritableImage shot = scene.snapshot(null);
            var image = new BufferedImage((int) shot.getWidth(), (int) shot.getHeight(), BufferedImage.TYPE_INT_ARGB);
            int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
            shot.getPixelReader()
                    .getPixels(
                            0,
                            0,
                            image.getWidth(),
                            image.getHeight(),
                            PixelFormat.getIntArgbInstance(),
                            pixels,
                            0,
                            image.getWidth());
            Assertions.assertDoesNotThrow(() -> ImageIO.write(
                    image,
                    "png",
                    Files.createDirectories(Fixtures.PROJECT.resolve(screenshots))
                            .resolve(name)
                            .toFile()));
        }
    }
}
