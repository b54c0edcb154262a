package hunch.bench;

import hunch.app.model.GuessGame;
import hunch.app.service.games.RoundSession;
import hunch.app.ui.route.Route;
import hunch.app.ui.shell.Page;
import java.util.Collections;
import java.util.List;

/** The live heap at Home after more and more rounds, each played to its result, with every other screen between. */
public final class HeapGrowth {
    private static final List<Integer> MEASURED_AFTER = List.of(250, 500, 1000);
    private static final int ROUNDS_A_VISIT = 5;

    private HeapGrowth() {}

    public static void main(String[] args) {
        Driver.run(args[0], driver -> {
            driver.reduceMotion();
            for (int round = 1; round <= Collections.max(MEASURED_AFTER); round++) {
                win(driver);
                if (round % ROUNDS_A_VISIT == 0) {
                    visit(driver, Screen.values()[round / ROUNDS_A_VISIT % Screen.values().length].route(driver));
                }
                if (MEASURED_AFTER.contains(round)) {
                    visit(driver, new Route.Home());
                    System.out.printf("After %4d rounds: %.1f MB%n", round, liveBytes(driver) / 1e6);
                }
            }
        });
    }

    private static void win(Driver driver) {
        RoundSession session = driver.games().start(GuessGame.NUMBER.classic());
        driver.go(new Route.PlayRound(session));
        Setups.bestGuesses(session.round().setup()).forEach(driver::pick);
        do {
            driver.awaitFrame();
        } while (Driver.get(driver.shell.router().on(Page.Layer.DOCK)::getValue).isEmpty());
    }

    private static void visit(Driver driver, Route route) {
        driver.go(route);
        driver.awaitHistory();
        driver.awaitFrame();
    }

    // JavaFX lets go of some things only a frame after a collection.
    private static long liveBytes(Driver driver) {
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 8; collection++) {
            driver.awaitFrame();
            System.gc();
            least = Math.min(
                    least,
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        return least;
    }
}
