package hunch.bench;

import hunch.app.desktop.lotto.LottoViewModel;
import hunch.core.lotto.Lottery;
import java.util.List;
import java.util.stream.IntStream;

/** The gaps between frames in the two largest animations. A frame waits for the one before it to be drawn. */
public final class FrameTimes {
    private FrameTimes() {}

    public static void main(String[] args) {
        Driver.run(args[0], driver -> {
            for (int run = 0; run < 3; run++) {
                driver.win();
                print("Win", driver.awaitDialog());
                draw(driver, Lottery.CLASSIC);
                draw(driver, new Lottery(20, 1, 100, false));
            }
        });
    }

    private static void draw(Driver driver, Lottery lottery) {
        Driver.act(() -> driver.shell.lotto(lottery));
        Driver.frames(30);
        Driver.act(() -> {
            driver.screen(LottoViewModel.class).ticket().quickPick();
            driver.screen(LottoViewModel.class).start();
        });
        print(lottery.picks() + " of " + lottery.pool(), driver.awaitDialog());
    }

    // The last gap is left out: it is the dialog opening, when nothing moves any more.
    private static void print(String name, List<Long> times) {
        double[] gaps = IntStream.range(1, times.size() - 1)
                .mapToDouble(frame -> (times.get(frame) - times.get(frame - 1)) / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                "%s: %d frames, median %.0f ms, 95th percentile %.0f ms, longest %.0f ms%n",
                name, gaps.length, gaps[gaps.length / 2], gaps[gaps.length * 95 / 100], gaps[gaps.length - 1]);
    }
}
