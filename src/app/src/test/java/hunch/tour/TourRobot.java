package hunch.tour;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.Window;

/** Works the real window from a thread of its own, through the system's mouse and keyboard. */
final class TourRobot {
    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);
    private static final List<String> LAYERS = List.of(".sheet-host", ".dock-host", ".screen-host", ".header");
    private static final List<EventType<? extends Event>> RELEASES =
            List.of(MouseEvent.MOUSE_RELEASED, KeyEvent.KEY_RELEASED);
    // A result takes no press in its first moments, and a second click this soon in one place is a double click.
    private static final long SETTLING_MILLIS = 650;

    private final Robot robot = onScreen(Robot::new);

    /** Clicks what has this #id or this text, as soon as it is on show. "#rounds > 1" looks within #rounds. */
    TourRobot click(String query) {
        await(query, () -> find(query).isPresent());
        pause(SETTLING_MILLIS);
        return deliver("the click on " + query, 1, () -> {
            Node target = find(query).orElseThrow();
            Bounds place = target.localToScreen(target.getLayoutBounds());
            robot.mouseMove(place.getCenterX(), place.getCenterY());
            robot.mouseClick(MouseButton.PRIMARY);
        });
    }

    /** Types letters, digits and spaces, and then Enter. */
    TourRobot enter(String text) {
        text.toUpperCase(Locale.ROOT)
                .chars()
                .forEach(key -> press(key == ' ' ? KeyCode.SPACE : KeyCode.getKeyCode(Character.toString(key))));
        return press(KeyCode.ENTER);
    }

    TourRobot press(KeyCode... together) {
        return deliver("the keys " + List.of(together), together.length, () -> {
            List.of(together).forEach(robot::keyPress);
            List.of(together).forEach(robot::keyRelease);
        });
    }

    /** Waits for one of these pages to be in front, and reports it. */
    TourRobot see(String... pages) {
        await(String.join(" or ", pages), () -> List.of(pages).contains(front()));
        System.out.println("Seen: " + page());
        return this;
    }

    String page() {
        return onScreen(TourRobot::front);
    }

    void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    // The window manager holds each click for a moment, so a key sent straight after one can arrive before it.
    private TourRobot deliver(String what, int releases, Runnable input) {
        var awaited = new AtomicInteger(releases);
        EventHandler<Event> count = release -> awaited.decrementAndGet();
        Scene scene = onScreen(() -> Window.getWindows().get(0).getScene());
        run(() -> {
            RELEASES.forEach(type -> scene.addEventFilter(type, count));
            input.run();
        });
        await(what, () -> awaited.get() <= 0);
        run(() -> RELEASES.forEach(type -> scene.removeEventFilter(type, count)));
        return this;
    }

    private void await(String what, Supplier<Boolean> condition) {
        long start = System.nanoTime();
        while (!onScreen(condition)) {
            if (System.nanoTime() - start > PATIENCE) {
                throw new IllegalStateException("Waited for " + what + ", but the page is " + page() + ": "
                        + onScreen(TourRobot::wordsInFront));
            }
            pause(40);
        }
    }

    private static String front() {
        return layers().findFirst()
                .map(layer -> String.valueOf(layer.getUserData()))
                .orElse("");
    }

    private static List<String> wordsInFront() {
        return layers().limit(1)
                .flatMap(TourRobot::visible)
                .filter(Text.class::isInstance)
                .map(text -> ((Text) text).getText())
                .toList();
    }

    private static Optional<Node> find(String query) {
        Stream<Node> found = layers();
        for (String step : query.split(" > ", -1)) {
            found = found.flatMap(TourRobot::visible)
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
                        .flatMap(TourRobot::visible)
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
