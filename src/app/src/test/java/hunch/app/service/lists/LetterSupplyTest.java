package hunch.app.service.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.model.LetterSource;
import hunch.app.service.games.Games;
import hunch.app.service.games.RoundSession;
import hunch.app.service.games.SavePolicy;
import hunch.app.service.history.HistoryExecutor;
import hunch.app.store.DataFolder;
import hunch.app.store.History;
import hunch.app.store.Settings;
import hunch.app.testing.Fixtures;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.LetterList;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LetterSupplyTest {

    @TempDir
    Path folder;

    private Path start;
    private Path data;
    private Games games;

    @BeforeEach
    void makeFolders() throws IOException {
        start = Files.createDirectory(folder.resolve("start"));
        data = Files.createDirectory(folder.resolve("data"));
    }

    private LetterSupply launch() {
        var dataFolder = new DataFolder(data, problem -> {});
        Clock clock = Fixtures.noonOn(Fixtures.TODAY);
        var executor = new HistoryExecutor(new History(dataFolder, clock), Runnable::run);
        var letters =
                new LetterSupply(executor, new LetterFile(start, dataFolder), new Settings(dataFolder, Runnable::run));
        games = new Games(new SplittableRandom(1), false, clock, executor, letters, SavePolicy.WAIT);
        return letters;
    }

    private RoundSession begin(LetterSupply letters, Rules rules, int count) {
        letters.load(rules).join();
        return games.startMatch(rules, count);
    }

    /** Plays a whole match, and returns its secrets. */
    private String play(LetterSupply letters, Alphabet alphabet, int count) {
        var secrets = new StringBuilder();
        var rules = new Rules(Scale.letters(alphabet), 5, Host.FAIR);
        for (RoundSession game = begin(letters, rules, count);
                game != null;
                game = game.next().orElse(null)) {
            secrets.append(alphabet.letter(game.round().answer()));
            game.guess(game.round().answer());
        }
        return secrets.toString();
    }

    private String play(LetterSupply letters, int count) {
        return play(letters, Alphabet.EN, count);
    }

    private static String said(CompletableFuture<?> failed) {
        return new Messages(Locale.US)
                .problems()
                .of(TextFileException.causing(Assertions.assertThrows(CompletionException.class, failed::join)));
    }

    private String problemWith(Path file) {
        LetterSupply letters = launch();
        String problem = said(letters.open(file, Alphabet.EN));
        assertThat(letters.own().join()).as("the list in use").isEmpty();
        return problem;
    }

    @ParameterizedTest
    @ValueSource(strings = {"d\r\n\r\nB  \r\nG", "\"d\",\"B\",\"G\"", "dBG\n"})
    void aListReadsTheSameInEveryEncoding(String text) throws Exception {
        for (byte[] bytes : List.of(
                text.getBytes(UTF_8),
                ("\ufeff" + text).getBytes(UTF_8),
                ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE),
                text.getBytes(StandardCharsets.UTF_16))) {
            LetterSupply letters = launch();
            assertThat(letters.open(Files.write(folder.resolve("mine.txt"), bytes), Alphabet.EN)
                            .join())
                    .isEmpty();
            assertThat(play(letters, 8)).isEqualTo("dbg");
        }
    }

    @Test
    void eachFaultHasItsOwnMessage() {
        assertThat(problemWith(folder.resolve("gone.txt"))).isEqualTo("The file gone.txt was not found.");
        assertThat(problemWith(folder)).contains("is a folder");
        assertThat(problemWith(Fixtures.file(folder, "a", " \n"))).contains("It is empty");
        assertThat(problemWith(Fixtures.file(folder, "b", "a\n".repeat(600_000))))
                .contains("the limit is 1 MB");
        assertThat(problemWith(Fixtures.file(folder, "c", "d\nLetters\nd")))
                .contains("Line 2 has the word \"Letters\"");
        assertThat(problemWith(Fixtures.file(folder, "d", "d\nø")))
                .contains("Line 2 has \"ø\"", "Danish alphabet (da)");
    }

    @Test
    void aFileThatIsNotPlainTextInUtf8IsToBeSavedAsThat() throws IOException {
        Path docx = folder.resolve("list.docx");
        try (var zip = new ZipOutputStream(Files.newOutputStream(docx))) {
            zip.putNextEntry(new ZipEntry("word/document.xml"));
        }
        Path rtf = Fixtures.file(folder, "list.rtf", "{\\rtf1\\ansi d\\par b}");
        Path old = Files.write(folder.resolve("old.txt"), "d ñ".getBytes(StandardCharsets.ISO_8859_1));
        assertThat(List.of(docx, rtf, old))
                .allSatisfy(file -> assertThat(problemWith(file)).contains("Save it as plain text (.txt) in UTF-8"));
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aDeviceIsNotRead() {
        assertThat(problemWith(Path.of("/dev/null"))).contains("could not be read");
    }

    @Test
    void theStartFolderComesBeforeTheDataFolderAndThatBeforeTheBuiltInList() throws IOException {
        LetterSupply letters = launch();
        assertThat(LetterFile.builtIn().list().letters()).startsWith(play(letters, 3));
        Fixtures.file(data, "letterList.txt", "x y z");
        assertThat(play(letters, 2)).isEqualTo("xy");
        Fixtures.file(start, "letterList.txt", "a b c");
        assertThat(play(letters, 2)).isEqualTo("ab");
        letters.keep(LetterSource.own("opened.txt", LetterList.parse("m n", Alphabet.EN)));
        assertThat(play(letters, 1)).isEqualTo("m");
        letters.open(Fixtures.file(folder, "given.txt", "q"), Alphabet.EN).join();
        assertThat(play(letters, 1)).isEqualTo("q");
    }

    @Test
    void theFileCarriesOnAcrossLaunchesAndWrapsUntilItIsChangedOrRestarted() {
        Fixtures.file(start, "letterList.txt", "a b c");
        assertThat(play(launch(), 2)).isEqualTo("ab");
        LetterSupply letters = launch();
        assertThat(play(letters, 2)).isEqualTo("ca");

        Fixtures.file(start, "letterList.txt", "a b c d");
        assertThat(play(letters, 1)).isEqualTo("a");
        letters.restart(letters.letterFile().join());
        assertThat(play(launch(), 1)).isEqualTo("a");
    }

    @Test
    void aGameUsesUpItsLetterAtItsFirstGuessAndOnlyThen() {
        Fixtures.file(start, "letterList.txt", "a a b c");
        LetterSupply letters = launch();
        begin(letters, Fixtures.LETTER, 3);
        RoundSession game = begin(letters, Fixtures.LETTER, 3);
        game.guess("7");
        assertThat(letters.letterFile().join().position()).isZero();

        Fixtures.guess(game, "x y");
        assertThat(letters.letterFile().join().position()).isEqualTo(1);
    }

    @Test
    void aMatchThatWaitedUsesUpItsLettersInALaterLaunch() {
        Fixtures.file(start, "letterList.txt", "a b c");
        begin(launch(), Fixtures.LETTER, 2).guess("a");

        LetterSupply later = launch();
        games.resume(games.waiting().join().get(0)).join().guess("b");

        assertThat(play(later, 1)).isEqualTo("c");
    }

    @Test
    void trickyTakesNoLettersAndNeedsNoFile() {
        Fixtures.file(start, "letterList.txt", "a b");
        LetterSupply letters = launch();
        var tricky = new Rules(Scale.LETTERS, 5, Host.TRICKY);
        begin(letters, tricky, 8).guess("m");
        assertThat(letters.letterFile().join().position()).isZero();

        Fixtures.file(start, "letterList.txt", "7");
        assertThat(begin(letters, tricky, 8).attempt().series().match().games()).isEqualTo(8);
    }

    @Test
    void aBadFileIsRefusedWithItsFullPath() {
        Path file = Fixtures.file(data, "letterList.txt", "d\n7");

        assertThat(said(launch().load(Fixtures.LETTER)))
                .isEqualTo(
                        "The file " + file + " cannot be used. Line 2 has \"7\". Only the letters a to z can be used.");
    }

    @Test
    void theCopyInTheDataFolderKeepsThePlaceAndReplacesNothing() {
        LetterSupply letters = launch();
        play(letters, 2);

        assertThat(letters.copyToDataFolder().join()).isTrue();
        assertThat(letters.letterFile().join())
                .extracting(LetterSource::name, LetterSource::position)
                .containsExactly(data.resolve("letterList.txt").toString(), 2);
        Fixtures.file(data, "letterList.txt", "q");
        letters.copyToDataFolder().join();
        assertThat(play(letters, 1)).isEqualTo("q");
    }

    @Test
    void aListForOneLaunchLeavesTheKeptPlaceAlone() {
        LetterSupply letters = launch();
        play(letters, 5);
        assertThat(letters.open(Fixtures.file(folder, "mine.txt", "Letters\nd b g"), Alphabet.EN)
                        .join())
                .containsExactly("Letters");
        assertThat(play(letters, 2)).isEqualTo("db");

        assertThat(launch().own().join()).isEmpty();
        assertThat(launch().letterFile().join().position()).isEqualTo(5);
    }

    @Test
    void aKeptListCarriesOnAcrossLaunchesInItsOwnAlphabetOnly() {
        Fixtures.file(start, "letterList.txt", "q");
        launch().keep(LetterSource.own("año 1.txt", LetterList.parse("ñ a z", Alphabet.ES)));

        assertThat(play(launch(), Alphabet.ES, 1)).isEqualTo("ñ");
        assertThat(play(launch(), Alphabet.EN, 1)).isEqualTo("q");
        assertThat(play(launch(), Alphabet.ES, 2)).isEqualTo("az");
    }

    @Test
    void otherAlphabetsDrawEveryLetterAtRandom() {
        Fixtures.file(start, "letterList.txt", "7");
        var russian = new Rules(Scale.letters(Alphabet.RU), 6, Host.FAIR);
        LetterSupply letters = launch();

        assertThat(letters.load(russian).join()).isEmpty();
        assertThat(Set.copyOf(letters.deal(russian, 500, new SplittableRandom(1))))
                .hasSize(33);
    }
}
