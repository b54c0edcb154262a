package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StyleScaleTest {
    @ParameterizedTest
    @CsvSource({"font-size, 0.85em 1em 1.2em 1.5em 2em 3em", "padding, 0 0.25em 0.5em 0.75em 1em 1.5em 2em"})
    void sizesComeFromTheScale(String property, String scale) throws IOException {
        Pattern rule = Pattern.compile("-fx-" + property + ": *([^;]+);");
        var offScale = new ArrayList<String>();
        try (Stream<Path> sheets = Files.list(Fixtures.PROJECT.resolve("css"))) {
            for (Path sheet : sheets.toList()) {
                rule.matcher(Files.readString(sheet))
                        .results()
                        .filter(found -> !Set.of(scale.split(" "))
                                .containsAll(List.of(found.group(1).split(" "))))
                        .forEach(found -> offScale.add(sheet.getFileName() + " " + found.group()));
            }
        }
        assertThat(offScale).isEmpty();
    }
}
