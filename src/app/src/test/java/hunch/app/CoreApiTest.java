package hunch.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import hunch.app.testing.Code;
import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Programs are written against the core's exported API, so all that api.txt lists is promised for good. */
class CoreApiTest {
    private static final Path LISTING = Fixtures.PROJECT.resolve("src/core/api.txt");
    private static final int SHOWN = Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC;

    @Test
    void nothingListedIsGoneOrChangedAndAllThatIsExportedIsListed() throws IOException {
        List<String> exported = exported();

        assertThat(Files.readAllLines(LISTING))
                .as("promised, and no longer there")
                .filteredOn(line -> !exported.contains(line))
                .isEmpty();
        Files.write(
                Files.createDirectories(Fixtures.PROJECT.resolve("src/app/target"))
                        .resolve("api.txt"),
                exported);
        assertThat(LISTING)
                .as("to promise what is new, copy src/app/target/api.txt over it")
                .content()
                .isEqualToNormalizingNewlines(String.join("\n", exported) + "\n");
    }

    private static List<String> exported() throws IOException {
        Set<String> packages = Pattern.compile("exports ([\\w.]+);")
                .matcher(Files.readString(Fixtures.PROJECT.resolve("src/core/src/main/java/module-info.java")))
                .results()
                .map(found -> found.group(1))
                .collect(Collectors.toSet());
        return Code.CLASSES.stream()
                .filter(type -> packages.contains(type.getPackageName()))
                .map(JavaClass::reflect)
                .filter(CoreApiTest::isVisible)
                .flatMap(CoreApiTest::lines)
                .map(line -> line.replaceAll("\\b(hunch\\.core|java\\.[a-z.]+)\\.", ""))
                .sorted()
                .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> lines(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(parent -> "is " + parent.getTypeName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member ->
                        (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0 && !member.isSynthetic())
                .map(member -> Modifier.toString(member.getModifiers() & SHOWN) + " " + signature(member));
        return Stream.of(Stream.of(type.isInterface() ? "interface" : "class"), supertypes, members)
                .flatMap(lines -> lines)
                .map(line -> type.getName() + ": " + line);
    }

    private static String signature(Member member) {
        if (member instanceof Field field) {
            return field.getGenericType().getTypeName() + " " + field.getName();
        }
        String parameters = Stream.of(((Executable) member).getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(Collectors.joining(", ", "(", ")"));
        return member instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName() + parameters
                : "new" + parameters;
    }
}
