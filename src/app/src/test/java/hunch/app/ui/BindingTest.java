package hunch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.app.testing.Fixtures;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.NamedArg;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** JavaFX reads a binding that names no property as null, and says nothing. This says something. */
public class BindingTest {
    private static final Pattern PATH = Pattern.compile("\\bcontroller((?:\\.\\w+)+)");

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(Fixtures.PROJECT.resolve("fxml"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    public static Set<String> controllers() throws IOException {
        return found(Pattern.compile("fx:controller=\"([^\"]+)"), files().stream());
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyBindingNamesAPropertyAndEveryActionAVerb(Path file) throws Exception {
        assertThat(faults(file)).isEmpty();
    }

    @Test
    void aMisspeltNameIsFound(@TempDir Path folder) throws Exception {
        Path file = Fixtures.file(folder, "wrong.fxml", """
                <VBox fx:controller="hunch.app.ui.screen.home.HomeViewModel">
                    <Label text="${controller.state.streak + controller.state.straek}" visible="${controller.helpTopic}"/>
                    <Each template="gone" onAction="#plya"/>
                </VBox>""");

        assertThat(faults(file))
                .containsExactlyInAnyOrder("controller.state.straek", "controller.helpTopic", "#plya", "gone");
    }

    @Test
    void aBindingOnAControlThatABuilderMakesIsFound(@TempDir Path folder) throws Exception {
        Path file = Fixtures.file(folder, "built.fxml", """
                <?import hunch.app.ui.screen.lotto.TicketGrid?>
                <VBox fx:controller="hunch.app.ui.screen.lotto.LottoViewModel">
                    <TicketGrid ticket="$controller.ticket" visible="${controller.phase.picking}"/>
                </VBox>""");
        assertThat(faults(file)).containsExactly("${controller.phase.picking}");
    }

    @Test
    void everyFileIsUsed() throws IOException {
        try (Stream<Path> java = Files.walk(Fixtures.PROJECT.resolve("src/app/src/main/java"));
                Stream<Path> css = Files.list(Fixtures.PROJECT.resolve("css"))) {
            List<Path> sources = Stream.concat(java.filter(Files::isRegularFile), files().stream())
                    .toList();
            Set<String> views = found(Pattern.compile("\"([a-z]+/[a-z-]+)\""), sources.stream());
            Set<String> sheets = found(Pattern.compile("(?:css/|sheet\\(\")([a-z-]+)"), sources.stream());

            assertThat(files())
                    .map(file -> file.getParent().getFileName() + "/" + FilenameUtils.getBaseName(file.toString()))
                    .filteredOn(view -> !views.contains(view))
                    .isEmpty();
            assertThat(css.map(file -> FilenameUtils.getBaseName(file.toString())))
                    .filteredOn(sheet -> !sheets.contains(sheet))
                    .isEmpty();
        }
    }

    private static Set<String> found(Pattern pattern, Stream<Path> sources) {
        return sources.map(file -> Assertions.assertDoesNotThrow(() -> Files.readString(file)))
                .flatMap(text -> pattern.matcher(text).results())
                .map(match -> match.group(1))
                .collect(Collectors.toSet());
    }

    private static List<String> faults(Path file) throws Exception {
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
        Class<?> controller = Class.forName(root.getAttribute("fx:controller"));
        Set<String> imports = found(Pattern.compile("<\\?import (hunch\\.[\\w.]+)"), Stream.of(file));
        var faults = new ArrayList<String>();
        NodeList elements = root.getOwnerDocument().getElementsByTagName("*");
        for (int element = 0; element < elements.getLength(); element++) {
            var attributes = elements.item(element).getAttributes();
            for (int index = 0; index < attributes.getLength(); index++) {
                String name = attributes.item(index).getNodeName();
                String value = attributes.item(index).getNodeValue();
                if (value.startsWith("${") && isBuilt(elements.item(element).getNodeName(), imports)) {
                    faults.add(value);
                } else if (value.startsWith("$")) {
                    PATH.matcher(value)
                            .results()
                            .filter(path -> !resolves(controller, path.group(1)))
                            .forEach(path -> faults.add(path.group()));
                } else if ((name.startsWith("on")
                                && method(controller, value.substring(1)).isEmpty())
                        || (name.equals("template")
                                && BindingTest.class.getResource("/fxml/" + value + ".fxml") == null)) {
                    faults.add(value);
                }
            }
        }
        return faults;
    }

    // FXMLLoader makes a class with @NamedArg parameters through a builder, and cannot bind a builder's property.
    private static boolean isBuilt(String tag, Set<String> imports) throws ClassNotFoundException {
        for (String type : imports) {
            if (type.endsWith("." + tag)) {
                return Stream.of(Class.forName(type, false, BindingTest.class.getClassLoader())
                                .getConstructors())
                        .flatMap(constructor -> Stream.of(constructor.getParameters()))
                        .anyMatch(parameter -> parameter.isAnnotationPresent(NamedArg.class));
            }
        }
        return false;
    }

    private static boolean resolves(Class<?> controller, String path) {
        Optional<Class<?>> type = Optional.of(controller);
        for (String name : path.substring(1).split("\\.")) {
            String capital = Character.toUpperCase(name.charAt(0)) + name.substring(1);
            type = type.flatMap(owner -> method(owner, "get" + capital).or(() -> method(owner, "is" + capital)))
                    .map(Method::getReturnType);
        }
        return type.isPresent();
    }

    // JavaFX looks only at what a public class declares.
    private static Optional<Method> method(Class<?> owner, String name) {
        return Stream.of(owner.getMethods())
                .filter(method -> method.getName().equals(name)
                        && method.getParameterCount() == 0
                        && Modifier.isPublic(method.getDeclaringClass().getModifiers()))
                .findFirst();
    }
}
