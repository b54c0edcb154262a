package hunch.app.ui.screen.lab;

import hunch.core.lotto.Draw;
import hunch.core.lotto.Life;
import hunch.core.lotto.Score;
import hunch.core.lotto.Simulation;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A thousand lives that are lived together: the player's own draw by draw, and the others by their best score.
 *
 * @param draws how many draws the player's life has had
 * @param best the best of those draws
 * @param balls that draw's balls, which take a while to find again
 * @param bests the best score of each life that has ended; the player's comes last
 */
record LivesRun(
        Simulation simulation,
        Life own,
        int draws,
        int best,
        @Nullable Draw balls,
        List<Score> bests) implements RunFrame<LivesRun> {
    static final int LIVES = 1000;
    private static final int DRAWS_A_FRAME = Life.DRAWS_A_YEAR / 2;

    static LivesRun of(Simulation simulation) {
        return new LivesRun(simulation, simulation.life(0), 0, 0, null, List.of());
    }

    @Override
    public LivesRun next() {
        int lived = draws + DRAWS_A_FRAME;
        int now = own.bestDraw(0, lived);
        Stream<Score> ended = IntStream.rangeClosed(bests.size() + 1, LIVES * lived / Life.DRAWS)
                .mapToObj(count -> simulation.life(LIVES - count).best());
        return new LivesRun(
                simulation,
                own,
                lived,
                now,
                now == best && balls != null ? balls : own.draw(now),
                Stream.concat(bests.stream(), ended).toList());
    }

    @Override
    public double progress() {
        return (double) draws / Life.DRAWS;
    }
}
