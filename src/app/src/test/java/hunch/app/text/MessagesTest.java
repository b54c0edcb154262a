package hunch.app.text;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.cli.Flag;
import hunch.app.desktop.base.Topic;
import hunch.app.desktop.lab.RunLength;
import hunch.app.desktop.lotto.LottoViewModel;
import hunch.app.model.StorageProblem;
import hunch.app.model.Theme;
import hunch.app.play.LetterFileException;
import hunch.app.testing.Fixtures;
import hunch.core.coach.Grade;
import hunch.core.coach.Verdict;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Scale;
import hunch.core.input.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the bundle to the code: no key is missing, and none is unused. */
class MessagesTest {
    private static final Pattern KEY_IN_JAVA =
            Pattern.compile("\"([a-z]\\w*(?:\\.\\w+)+|game|grade|refusal|letterFile|storage)\"");
    private static final Pattern KEY_IN_FXML = Pattern.compile("\"%([\\w.]+)\"");
    private static final Set<String> NOT_KEYS = Set.of(
            "os.name", "user.home", "version.txt", "history.db", "settings.properties", "icon.png", "hunch.app.text");
    /** Families with a member for each constant. Any other family has one for each of the two guessing games. */
    private static final Map<String, List<Class<? extends Enum<?>>>> FAMILIES = Map.ofEntries(
            entry("host.name", List.of(Host.class)),
            entry("host.about", List.of(Host.class)),
            entry("guess.summary", List.of(Host.class)),
            entry("round.opponent", List.of(Host.class)),
            entry("grade", List.of(Grade.class)),
            entry("guess.outcome", List.of(Round.Status.class)),
            entry("refusal", List.of(Reason.class)),
            entry("letterFile", List.of(LetterFileException.Fault.class)),
            entry("storage", List.of(StorageProblem.Kind.class)),
            entry("round.clue", List.of(Scale.Kind.class, Clue.class)),
            entry("console.clue", List.of(Scale.Kind.class, Clue.class)),
            entry("verdict.short", List.of(Verdict.class)),
            entry("verdict.long", List.of(Verdict.class)),
            entry("lotto.action", List.of(LottoViewModel.Phase.class)),
            entry("lotto.status", List.of(LottoViewModel.Phase.class)),
            entry("lab.length", List.of(RunLength.class)),
            entry("settings.themes", List.of(Theme.class)),
            entry("help.topic", List.of(Topic.class)),
            entry("help.page", List.of(Topic.class)),
            entry("cli.flag", List.of(Flag.class)));

    private final Words words = new Words(Locale.US);

    @Test
    void theCodeAndTheBundleHaveTheSameKeys() throws IOException {
        Set<String> named = find(KEY_IN_JAVA, "src/app/src/main/java");
        named.addAll(find(KEY_IN_FXML, "fxml"));
        named.removeAll(NOT_KEYS);
        assertThat(named.stream().flatMap(this::members).distinct())
                .containsExactlyInAnyOrderElementsOf(words.bundle().keySet());
    }

    @Test
    void whatTheTerminalPrintsIsAscii() {
        assertThat(words.bundle().keySet())
                .filteredOn(key -> key.matches("(console|cli|refusal|letterFile|storage|guess|host|grade)\\..*"))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(words.text(key)).matches("\\p{ASCII}*"));
    }

    private Stream<String> members(String name) {
        if (words.bundle().containsKey(name)) {
            return Stream.of(name);
        }
        Stream<String> keys = Stream.of(name);
        for (Class<? extends Enum<?>> type : FAMILIES.getOrDefault(name, List.of(Scale.Kind.class))) {
            keys = keys.flatMap(family -> Stream.of(type.getEnumConstants()).map(member -> Words.key(family, member)));
        }
        return keys;
    }

    private static Set<String> find(Pattern key, String folder) throws IOException {
        var found = new HashSet<String>();
        try (Stream<Path> files = Files.walk(Fixtures.PROJECT.resolve(folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                key.matcher(Files.readString(file)).results().forEach(match -> found.add(match.group(1)));
            }
        }
        return found;
    }
}
