package hunch.bench;

import hunch.app.model.StoredNames;
import hunch.app.ui.route.Route;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;

/** From asking for a screen, as the first of a launch, to the painted frame with the last of its content. */
public final class FirstOpening {
    private final Driver driver;
    private int nodes;
    private long painted;

    private FirstOpening(Driver driver) {
        this.driver = driver;
    }

    /** Takes the data folder and a screen. With no screen, lists them. */
    public static void main(String[] args) {
        if (args.length < 2) {
            Stream.of(Screen.values()).forEach(System.out::println);
        } else {
            Driver.run(args[0], driver -> new FirstOpening(driver).measure(Screen.valueOf(args[1])));
        }
    }

    private void measure(Screen screen) {
        driver.reduceMotion();
        Route route = screen.route(driver);
        Driver.act(() -> {
            nodes = fingerprint(driver.scene.getRoot());
            driver.scene.addPostLayoutPulseListener(this::notePaint);
        });
        long asked = driver.framesOf(() -> driver.go(route)).get(0);
        long millis = (Driver.get(() -> painted) - asked) / 1_000_000;
        if (millis < 0) {
            throw new IllegalStateException(screen + " did not open");
        }
        System.out.printf("%-12s %4d ms%n", StoredNames.name(screen), millis);
    }

    private void notePaint() {
        int now = fingerprint(driver.scene.getRoot());
        if (now != nodes) {
            nodes = now;
            Platform.runLater(() -> {
                // A snapshot queues behind the frame, so it returns when the renderer has finished.
                new Group().snapshot(null, null);
                painted = System.nanoTime();
            });
        }
    }

    // Changes when any node comes or goes. Two screens may have the same number of them.
    private static int fingerprint(Node node) {
        return node instanceof Parent parent
                ? node.hashCode()
                        + parent.getChildrenUnmodifiable().stream()
                                .mapToInt(FirstOpening::fingerprint)
                                .sum()
                : node.hashCode();
    }
}
