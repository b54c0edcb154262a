package hunch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.model.Attempt;
import hunch.app.model.Origin;
import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.guess.WordList;
import hunch.core.guess.WordScale;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class LargeListsTest {
    private static final int LISTS = 8;
    private static final int WORDS = 60_000;

    @TempDir
    Path folder;

    // Parsed, the lists together take more than the heap, and each alone a small part of it.
    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES)
    void theHistoryHoldsOneOwnListAtATime() throws Exception {
        var files = new Histories(folder);
        Scale small = WordScale.of(WordList.parse("ant bee cat", Alphabet.ES));
        Round round = Round.replay(new Setup(new Rules(small, 1, Host.FAIR), 0, 0), List.of(0));
        files.open()
                .rounds()
                .save(Stream.generate(() -> Attempt.of(round, Origin.FRESH))
                        .limit(LISTS)
                        .toList());
        try (Sql sql = files.connect()) {
            for (int list = 1; list <= LISTS; list++) {
                String words = words(list);
                WordLists.keep(sql, words);
                sql.update("UPDATE round SET word_list = ? WHERE id = ?", WordLists.hash(words), list);
            }
        }

        Process hunch = files.historyProcess("-Xmx32m").start();

        assertThat(hunch.inputReader().lines()).hasSize(1 + LISTS);
        assertThat(hunch.waitFor()).isZero();
    }

    private static String words(int list) {
        return IntStream.range(list * WORDS, (list + 1) * WORDS)
                .mapToObj(number -> String.valueOf(1_000_000 + number)
                        .chars()
                        .mapToObj(digit -> Character.toString(digit - '0' + 'a'))
                        .collect(Collectors.joining()))
                .collect(Collectors.joining(","));
    }
}
