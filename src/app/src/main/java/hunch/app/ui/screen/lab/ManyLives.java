package hunch.app.ui.screen.lab;

import hunch.core.lotto.Life;
import hunch.core.lotto.Score;
import hunch.core.lotto.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A thousand lifetimes, each a dot in the band of the best that it ever saw. */
public final class ManyLives extends Experiment<ManyLives.Lives, List<DotBand>> {
    static final int LIVES = 1000;
    private static final int LIVES_A_FRAME = 10;

    /** The best score of each life so far. */
    record Lives(Simulation simulation, List<Score> bests) implements Snapshot<Lives> {
        @Override
        public Lives next() {
            Stream<Score> more = IntStream.range(bests.size(), bests.size() + LIVES_A_FRAME)
                    .mapToObj(index -> simulation.life(index).best());
            return new Lives(simulation, Stream.concat(bests.stream(), more).toList());
        }

        @Override
        public double progress() {
            return (double) bests.size() / LIVES;
        }
    }

    ManyLives(ExperimentContext apparatus) {
        super(apparatus, new ExperimentRunner<>(apparatus));
    }

    @Override
    public String template() {
        return "lab/lab-lives";
    }

    @Override
    Optional<Lives> begin() {
        return apparatus.simulation().map(simulation -> new Lives(simulation, List.of()));
    }

    @Override
    ExperimentResult<List<DotBand>> read(List<Lives> runs) {
        List<Score> bests = runs.isEmpty() ? List.of() : runs.get(0).bests();
        var bands = new ArrayList<DotBand>();
        for (Score score : lottery.scores()) {
            int lives = Collections.frequency(bests, score);
            if (score.equals(lottery.jackpot())) {
                bands.add(0, band(messages.text("lab.jackpotLine"), lives, DotBand.Kind.JACKPOT));
            } else if (lives > 0) {
                bands.add(0, band(lotto.matches(score), lives, DotBand.Kind.LIVED));
            }
        }
        if (bests.size() < LIVES) {
            bands.add(band(messages.text("lab.livesWaiting"), LIVES - bests.size(), DotBand.Kind.WAITING));
        }
        if (runs.isEmpty()) {
            return new ExperimentResult<>(
                    messages.text("lab.livesQuestion", LIVES),
                    bands,
                    messages.text("lab.livesReady", Life.YEARS),
                    null);
        }
        return new ExperimentResult<>(
                messages.text("lab.livesSaw", bands.get(0).dots(), bests.size()),
                bands,
                messages.text(
                        "lab.livesExact", Life.YEARS, sizes.lives(odds.chanceWithin(lottery.jackpot(), Life.DRAWS))),
                null);
    }

    private DotBand band(String name, int lives, DotBand.Kind kind) {
        return new DotBand(name, messages.number(lives), lives, kind);
    }
}
