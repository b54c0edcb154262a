package hunch.app.messages;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import hunch.app.model.Language;
import hunch.app.model.StoredNames;
import hunch.app.testing.AppClasses;
import hunch.app.testing.Fixtures;
import hunch.app.ui.route.HelpTopic;
import hunch.core.input.Refusal;
import hunch.core.lotto.Lottery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the bundles to the code and to each other: no key is missing, and none is unused. */
class MessagesTest {
    private static final Pattern NAME_IN_JAVA = Pattern.compile("(?:\"|bundle:)([a-z]\\w*(?:\\.\\w+)*)\\.?[\"}]");
    private static final Pattern KEY_IN_FXML = Pattern.compile("\"%([\\w.]+)\"");
    private static final Pattern FILE_NAME =
            Pattern.compile(".*\\.(txt|db|properties|png|log|csv|tmp|fxml|css|js|html)");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d+)");

    private final Messages english = new Messages(Locale.US);
    private final Set<String> keys = english.bundle().keySet();

    @Test
    void everyKeyThatTheCodeNamesIsThere() throws IOException {
        Set<String> areas = keys.stream().map(key -> key.split("\\.")[0]).collect(Collectors.toSet());

        assertThat(names().stream()
                        .filter(name -> name.contains(".") && areas.contains(name.split("\\.")[0]))
                        .filter(name -> !FILE_NAME.matcher(name).matches())
                        .filter(name -> !keys.contains(name) && members(name).isEmpty()))
                .isEmpty();
    }

    @Test
    void everyKeyIsNamedOrIsOneOfAWholeFamily() throws IOException {
        List<Set<String>> kinds = kindsOfMember();
        var unused = new TreeSet<>(keys);
        for (String name : names()) {
            unused.remove(name);
            unused.remove("ofPupil." + name);
            Set<String> members = members(name);
            for (Set<String> first : kinds) {
                family(first, members, kinds).forEach(member -> unused.remove(name + "." + member));
            }
        }

        assertThat(unused).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void eachLanguageHasTheSameKeysAndArguments(Language language) throws IOException {
        var messages = new Messages(language, Locale.US);

        var written = new ArrayList<>(keysInFile(language));
        assertThat(keys.stream().filter(key -> !written.remove(key)).sorted().toList())
                .as("missing")
                .isEmpty();
        assertThat(written).as("left over or written twice").isEmpty();
        assertThat(keys.stream()
                        .filter(key -> !arguments(messages.text(key)).equals(arguments(english.text(key))))
                        .toList())
                .isEmpty();
        assertThat(keys)
                .filteredOn(key -> !arguments(messages.text(key)).isEmpty())
                .allSatisfy(key -> assertThat(
                                messages.text(key, Collections.nCopies(9, 2).toArray()))
                        .doesNotContain("{"));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void noSentenceOfAReviewCallsAPupilYou(Language language) {
        var own = new Messages(language, Locale.US);
        Messages teachers = own.ofPupil();
        var you = Pattern.compile(
                "(?iU)\\b(you|yours?|du|dir|dich|dein\\w*|tú|tus?|te|tuyo|tienes|tenías|\\w+[ai]ste)\\b");

        assertThat(keys)
                .filteredOn(key -> key.matches("(praise|summary|review|why|coach)\\..*"))
                .isNotEmpty()
                .allSatisfy(key -> {
                    assertThat(teachers.text(key)).doesNotContainPattern(you);
                    assertThat(arguments(teachers.text(key))).isEqualTo(arguments(own.text(key)));
                });
    }

    @Test
    void whatTheTerminalPrintsInEnglishIsAscii() {
        assertThat(keys)
                .filteredOn(key -> key.matches("(console|cli|refusal|textFile|storage|guess|host|grade)\\..*"))
                .isNotEmpty()
                .allSatisfy(key -> assertThat(english.text(key)).matches("\\p{ASCII}*"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ar-EG", "fa-IR", "my-MM"})
    void numbersKeepToDigitsThatTheTypefaceHas(String tag) {
        var messages = new Messages(Locale.forLanguageTag(tag));

        assertThat(messages.about(Lottery.CLASSIC).name()).isEqualTo("6 of 39");
        assertThat(messages.number(1234)).isEqualTo("1,234");
    }

    @Test
    void aChosenLanguageWritesNumbersItsOwnWayAndEnglishAsTheSystemDoes() {
        assertThat(Messages.in(new Language("de"), Locale.US).number(1234.5)).isEqualTo("1.234,5");
        assertThat(Messages.in(Language.EN, Locale.GERMANY).number(1234.5)).isEqualTo("1.234,5");
        assertThat(Messages.in(new Language("es"), Locale.forLanguageTag("es-MX"))
                        .number(12_345.5))
                .isEqualTo("12,345.5");
    }

    @Test
    void eachFileOfMessagesIsALanguage() {
        assertThat(Language.all()).extracting(Language::id).startsWith("en").contains("de", "es");
        assertThat(Language.of("xx")).isEmpty();
    }

    static Stream<Language> languages() {
        return Language.all().stream();
    }

    private static List<String> keysInFile(Language language) throws IOException {
        return files("src/app/src/main/resources/hunch/app/messages/" + language.id()).stream()
                .map(file -> Assertions.assertDoesNotThrow(() -> Files.readString(file)))
                .flatMap(
                        text -> Pattern.compile("(?m)^([\\w.]+)=").matcher(text).results())
                .map(key -> key.group(1))
                .toList();
    }

    /** The members that have one of these first parts, if they are a whole family: one for each, or for each pair. */
    private static Set<String> family(Set<String> first, Set<String> members, List<Set<String>> kinds) {
        var whole = new HashSet<>(members.containsAll(first) ? first : Set.of());
        if (first.stream().allMatch(part -> members.stream().anyMatch(member -> member.startsWith(part + ".")))) {
            for (Set<String> second : kinds) {
                List<String> pairs = first.stream()
                        .flatMap(part -> second.stream().map(rest -> part + "." + rest))
                        .toList();
                whole.addAll(members.containsAll(pairs) ? pairs : List.of());
            }
        }
        return whole;
    }

    private static List<Set<String>> kindsOfMember() {
        return Stream.concat(
                        Stream.of(
                                HelpTopic.all().stream().map(HelpTopic::id),
                                Stream.of(Refusal.class.getPermittedSubclasses())
                                        .map(ProblemMessages::key)),
                        AppClasses.CLASSES.stream()
                                .map(JavaClass::reflect)
                                .filter(Class::isEnum)
                                .map(type -> Stream.of(type.getEnumConstants())
                                        .map(member -> StoredNames.name((Enum<?>) member))))
                .map(members -> members.collect(Collectors.toSet()))
                .toList();
    }

    private Set<String> members(String family) {
        return keys.stream()
                .filter(key -> key.startsWith(family + "."))
                .map(key -> key.substring(family.length() + 1))
                .collect(Collectors.toSet());
    }

    private static Set<String> arguments(String pattern) {
        return ARGUMENT.matcher(pattern).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    private static Set<String> names() throws IOException {
        Set<String> names = find(NAME_IN_JAVA, "src/app/src/main/java");
        names.addAll(find(KEY_IN_FXML, "fxml"));
        names.addAll(find(NAME_IN_JAVA, "src/web/src/main"));
        return names;
    }

    private static Set<String> find(Pattern key, String folder) throws IOException {
        var found = new HashSet<String>();
        for (Path file : files(folder)) {
            key.matcher(Files.readString(file)).results().forEach(match -> found.add(match.group(1)));
        }
        return found;
    }

    private static List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Fixtures.PROJECT.resolve(folder))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
