package hunch.tour;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.Window;

/** Works the real window from a thread of its own, through the system's mouse and keyboard. */
final class Hands {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);
    private static final List<String> LAYERS = List.of(".sheet-host", ".dock-host", ".screen-host", ".header");
    // A result takes no press in its first moments, and a second click this soon in one place is a double click.
    private static final long SETTLING_MILLIS = 450;

    private final Robot robot = onScreen(Robot::new);

    /** Clicks what has this #id or this text, as soon as it is on show. "#rounds > 1" looks within #rounds. */
    Hands click(String query) {
        await(query, () -> find(query).isPresent());
        pause(SETTLING_MILLIS);
        run(() -> {
            Node target = find(query).orElseThrow();
            Bounds place = target.localToScreen(target.getLayoutBounds());
            robot.mouseMove(place.getCenterX(), place.getCenterY());
            robot.mouseClick(MouseButton.PRIMARY);
        });
        return this;
    }

    /** Types letters, digits and spaces, and then Enter. */
    Hands enter(String text) {
        text.toUpperCase(Locale.ROOT)
                .chars()
                .forEach(key -> press(key == ' ' ? KeyCode.SPACE : KeyCode.getKeyCode(Character.toString(key))));
        return press(KeyCode.ENTER);
    }

    Hands press(KeyCode... together) {
        run(() -> {
            List.of(together).forEach(robot::keyPress);
            List.of(together).forEach(robot::keyRelease);
        });
        pause(40);
        return this;
    }

    /** Waits for one of these pages to be in front, and reports it. */
    Hands see(String... pages) {
        await(String.join(" or ", pages), () -> List.of(pages).contains(front()));
        System.out.println("Seen: " + page());
        return this;
    }

    String page() {
        return onScreen(Hands::front);
    }

    void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    private void await(String what, Supplier<Boolean> condition) {
        long start = System.nanoTime();
        while (!onScreen(condition)) {
            if (System.nanoTime() - start > PATIENCE) {
                throw new IllegalStateException("Waited for " + what + ", but the page is " + page());
            }
            pause(40);
        }
    }

    private static String front() {
        return layers().findFirst()
                .map(layer -> String.valueOf(layer.getUserData()))
                .orElse("");
    }

    private static Optional<Node> find(String query) {
        Stream<Node> found = layers();
        for (String step : query.split(" > ", -1)) {
            found = found.flatMap(Hands::visible)
                    .filter(node -> step.equals("#" + node.getId())
                            || (node instanceof Text text && step.equals(text.getText())));
        }
        return found.findFirst();
    }

    private static Stream<Node> layers() {
        return Window.getWindows().stream()
                .limit(1)
                .flatMap(window -> LAYERS.stream().map(window.getScene()::lookup))
                .filter(Node::isVisible);
    }

    private static Stream<Node> visible(Node node) {
        Stream<Node> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .filter(Node::isVisible)
                        .flatMap(Hands::visible)
                : Stream.empty();
        return Stream.concat(Stream.of(node), inside);
    }

    private static <T> T onScreen(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    private static void pause(long millis) {
        CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(millis, TimeUnit.MILLISECONDS))
                .join();
    }
}
