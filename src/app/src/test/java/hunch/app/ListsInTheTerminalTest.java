package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListsInTheTerminalTest {
    private static final Pattern SECRET = Pattern.compile("The word was (\\w+)");

    @TempDir
    Path folder;

    private CommandRun word(String list, String input, String... more) {
        String file = Fixtures.file(folder, "list.txt", list).toString();
        return CommandRun.of(
                folder,
                input,
                Stream.concat(Stream.of("word", "--console", "--words", file), Stream.of(more))
                        .toArray(String[]::new));
    }

    private String secret(String... more) {
        return SECRET.matcher(word("ant bee cat dog eel", "ant|bee|cat|dog|eel", more)
                        .out()
                        .toString())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    @Test
    void everyWordComesOnceBeforeAnyComesAgainAcrossLaunches() {
        for (int pass = 0; pass < 2; pass++) {
            assertThat(Stream.generate(this::secret).limit(5))
                    .containsExactlyInAnyOrder("ant", "bee", "cat", "dog", "eel");
        }
    }

    @Test
    void aSeedGivesTheSameWordWhateverHasBeenMet() {
        String seeded = secret("--seed", "4");
        secret();

        assertThat(secret("--seed", "4")).isEqualTo(seeded);
    }

    @Test
    void letterReadsTheFileInTheDataFolder() {
        Fixtures.file(folder, "letterList.txt", "q z");

        assertThat(CommandRun.of(folder, "2|q|z", "letter", "--console").out()).contains("You won 2 of 2.");
    }

    @Test
    void aBadLetterFileIsRefusedAsABadOptionIs() {
        Path file = Fixtures.file(folder, "letterList.txt", "q 7");
        CommandRun run = CommandRun.of(folder, "1|q", "letter", "--console");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).first().asString().contains(file.toString(), "Line 1 has \"7\"");
        assertThat(CommandRun.of(folder, "n", "number", "--console").status()).isZero();
    }

    @Test
    void oneMessageNamesAllThatWasSkipped() {
        CommandRun run = word("#html:false\ntide pool, otter, beetle\nNew York\nocean", "quit");

        assertThat(run.err())
                .containsExactly("Skipped, as a title or not playable: \"#html:false\", \"tide pool\", \"New York\".");
        assertThat(run.out()).contains("It is one of these: beetle, ocean, otter");
    }
}
