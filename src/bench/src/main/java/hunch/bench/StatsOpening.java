package hunch.bench;

import hunch.app.desktop.stats.StatsViewModel;
import java.util.ArrayList;

/** From asking for Stats to the frame after its figures are drawn, three times in one launch. */
public final class StatsOpening {
    private StatsOpening() {}

    public static void main(String[] args) {
        Driver.run(args[0], driver -> {
            var millis = new ArrayList<Long>();

            for (int opening = 0; opening < 3; opening++) {
                long start = System.nanoTime();
                Driver.act(driver.shell::stats);
                StatsViewModel stats = Driver.get(() -> driver.screen(StatsViewModel.class));
                Driver.framesUntil(times -> stats.sheet().getValue().isPresent());
                Driver.frames(1);
                millis.add((System.nanoTime() - start) / 1_000_000);
                Driver.act(driver.shell::home);
                Driver.frames(60);
            }
            System.out.printf("%s rounds: %s ms%n", args[1], millis);
        });
    }
}
