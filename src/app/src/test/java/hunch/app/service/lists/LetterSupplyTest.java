package hunch.app.service.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.messages.Messages;
import hunch.app.store.DataFolder;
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
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LetterSupplyTest {
    private static final List<Integer> D_B_G = List.of(3, 1, 6);

    @TempDir
    Path folder;

    private LetterSupply launch() {
        return new LetterSupply(new Settings(new DataFolder(folder, problem -> {}), Runnable::run));
    }

    private static List<Integer> deal(LetterSupply letters, int games) {
        return deal(letters, Alphabet.EN, games);
    }

    private static List<Integer> deal(LetterSupply letters, Alphabet alphabet, int games) {
        return letters.deal(new Rules(Scale.letters(alphabet), 5, Host.FAIR), games, new SplittableRandom(1));
    }

    private static int position(LetterSupply letters) {
        return letters.place(Alphabet.EN).orElseThrow().position();
    }

    private String problemWith(Path file) {
        LetterSupply letters = launch();
        var refused = Assertions.assertThrows(TextFileException.class, () -> letters.open(file, Alphabet.EN));
        assertThat(letters.own()).as("the list in use").isEmpty();
        return new Messages(Locale.US).problems().of(refused);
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
            assertThat(letters.open(Files.write(folder.resolve("mine.txt"), bytes), Alphabet.EN))
                    .isEmpty();
            assertThat(letters.place(Alphabet.EN)).contains(new LetterSupply.Place(3, 0));
            assertThat(deal(letters, 3)).isEqualTo(D_B_G);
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
    void theBuiltInListCarriesOnAcrossLaunchesAndWraps() {
        LetterList list = ListFile.builtInLetters();
        assertThat(list.letters().chars().distinct()).hasSize(26);
        deal(launch(), list.size() - 1);
        assertThat(deal(launch(), 3))
                .containsExactly(
                        list.deal(list.size() - 1, 1).get(0),
                        list.deal(0, 1).get(0),
                        list.deal(1, 1).get(0));
        assertThat(position(launch())).isEqualTo(2);
    }

    @Test
    void itStartsFromTheTopWhenAskedOrWhenItsContentChanges() {
        deal(launch(), 5);
        launch().restart(Alphabet.EN);
        assertThat(position(launch())).isZero();
        Fixtures.file(folder, "settings.properties", "version=1\nletterPosition=9\nletterList=123");
        assertThat(position(launch())).isZero();
    }

    @Test
    void aListForOneLaunchLeavesTheKeptPositionAlone() throws TextFileException {
        LetterSupply letters = launch();
        deal(letters, 5);
        assertThat(letters.open(Fixtures.file(folder, "mine.txt", "Letters\nd b g"), Alphabet.EN))
                .contains("Letters");
        assertThat(deal(letters, 2)).containsExactly(3, 1);
        assertThat(launch().own()).isEmpty();
        letters.keep(null);
        assertThat(position(letters)).isEqualTo(5);
    }

    @Test
    void aKeptListCarriesOnAcrossLaunchesInItsOwnAlphabetOnly() {
        launch().keep(new LetterSupply.Own("año 1.txt", LetterList.parse("ñ a z", Alphabet.ES)));
        assertThat(deal(launch(), Alphabet.ES, 1)).containsExactly(14);
        assertThat(deal(launch(), Alphabet.ES, 2)).containsExactly(0, 26);
        assertThat(launch().name(Alphabet.ES)).isEqualTo("año 1.txt");
        assertThat(launch().name(Alphabet.EN)).isEmpty();
    }

    @Test
    void otherAlphabetsDrawEveryLetterAtRandom() {
        assertThat(launch().place(Alphabet.RU)).isEmpty();
        assertThat(Set.copyOf(deal(launch(), Alphabet.RU, 500))).hasSize(33);
    }
}
