package hunch.app.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.store.DataFolder;
import hunch.app.store.Settings;
import hunch.app.testing.Fixtures;
import hunch.app.text.Words;
import hunch.core.guess.LetterList;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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

    private String problemWith(Path file) {
        LetterSupply letters = launch();
        var refused = Assertions.assertThrows(LetterFileException.class, () -> letters.open(file));
        assertThat(letters.name()).as("the list in use").isEmpty();
        return new Words(Locale.US).problems().of(refused);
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
            letters.open(Files.write(folder.resolve("mine.txt"), bytes));
            assertThat(letters.size()).isEqualTo(3);
            assertThat(letters.deal(3)).isEqualTo(D_B_G);
        }
    }

    @Test
    void eachFaultHasItsOwnMessage() {
        assertThat(problemWith(folder.resolve("gone.txt"))).isEqualTo("The letter list gone.txt was not found.");
        assertThat(problemWith(folder)).contains("is a folder");
        assertThat(problemWith(Fixtures.file(folder, "a", " \n"))).contains("It is empty");
        assertThat(problemWith(Fixtures.file(folder, "b", "a\n".repeat(600_000))))
                .contains("the limit is 1 MB");
        assertThat(problemWith(Fixtures.file(folder, "c", "d\nLetters\nd")))
                .contains("Line 2 has the word \"Letters\"");
        assertThat(problemWith(Fixtures.file(folder, "d", "d\né"))).contains("Line 2 has \"é\"");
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
        launch().deal(list.size() - 1);
        assertThat(launch().deal(3))
                .containsExactly(
                        list.deal(list.size() - 1, 1).get(0),
                        list.deal(0, 1).get(0),
                        list.deal(1, 1).get(0));
        assertThat(launch().position()).isEqualTo(2);
    }

    @Test
    void itStartsFromTheTopWhenAskedOrWhenItsContentChanges() {
        launch().deal(5);
        launch().restart();
        assertThat(launch().position()).isZero();
        Fixtures.file(folder, "settings.properties", "version=1\nletterPosition=9\nletterList=123");
        assertThat(launch().position()).isZero();
    }

    @Test
    void anOwnListLeavesTheKeptPositionAlone() throws LetterFileException {
        LetterSupply letters = launch();
        letters.deal(5);
        letters.open(Fixtures.file(folder, "mine.txt", "d b g"));
        assertThat(letters.deal(2)).containsExactly(3, 1);
        letters.useBuiltIn();
        assertThat(letters.position()).isEqualTo(5);
    }
}
