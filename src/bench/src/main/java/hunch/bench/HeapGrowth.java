package hunch.bench;

import hunch.app.desktop.round.RoundViewModel;
import hunch.core.lotto.Lottery;
import java.util.Collections;
import java.util.List;

/** The live heap at Home after more and more rounds, each with its dialog and review, and other screens between. */
public final class HeapGrowth {
    private static final List<Integer> MEASURED_AFTER = List.of(100, 500, 1000);

    private HeapGrowth() {}

    public static void main(String[] args) {
        Driver.run(args[0], driver -> {
            Driver.act(() -> driver.services.preferences().reducedMotion().setValue(true));
            for (int round = 1; round <= Collections.max(MEASURED_AFTER); round++) {
                driver.win();
                driver.awaitDialog();
                Driver.act(() -> driver.screen(RoundViewModel.class).nextSteps().review());
                Driver.frames(2);
                if (round % 10 == 0) {
                    visitTheRest(driver);
                }
                if (MEASURED_AFTER.contains(round)) {
                    Driver.act(driver.shell::home);
                    System.out.printf("After %d rounds: %.2f MB%n", round, liveBytes() / 1e6);
                }
            }
        });
    }

    private static void visitTheRest(Driver driver) {
        List.<Runnable>of(
                        driver.shell::stats,
                        () -> driver.shell.lotto(Lottery.CLASSIC),
                        () -> driver.shell.lab(driver.services.games().quickPick(Lottery.CLASSIC)))
                .forEach(visit -> {
                    Driver.act(visit);
                    Driver.frames(5);
                });
    }

    // JavaFX lets go of some things only a frame after a collection.
    private static long liveBytes() {
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 8; collection++) {
            Driver.frames(20);
            System.gc();
            least = Math.min(
                    least,
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        return least;
    }
}
