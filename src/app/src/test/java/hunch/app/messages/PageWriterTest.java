package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.AssignmentPage;
import hunch.app.model.Language;
import hunch.app.service.school.PageFile;
import hunch.core.challenge.Assignment;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageWriterTest {
    @TempDir
    Path folder;

    @Test
    void theLargestPagesKeepToTheirLimitsAndReadBack() throws Exception {
        String longWords = IntStream.range(0, Assignment.MAX_WORDS)
                .mapToObj(word -> "ж".repeat(43) + (char) ('а' + word / 20) + (char) ('а' + word % 20))
                .collect(Collectors.joining(","));

        assertThat(saved(WordScale.of(WordList.parse(longWords, Alphabet.RU)))).isLessThan(400_000);
        assertThat(saved(WordScale.BUILT_IN)).isLessThan(1_500_000);
    }

    private long saved(Scale scale) throws Exception {
        var page = new AssignmentPage(
                new Assignment(new Rules(scale, 20, Host.FAIR), 3, true, 1),
                "<Week & \"3\">",
                "\"".repeat(AssignmentPage.MAX_INSTRUCTIONS),
                new Language("de"));
        Path file = folder.resolve("page.html");
        PageWriter.save(page, file);
        assertThat(PageFile.read(file)).isEqualTo(page);
        return Files.size(file);
    }
}
