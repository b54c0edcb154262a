package hunch.app.service.detective;

import hunch.app.model.DetectiveAttempt;
import hunch.core.coach.Medal;
import hunch.core.detective.CaseLevel;
import hunch.core.detective.DetectiveSetup;
import hunch.core.detective.DrawSize;
import hunch.core.detective.RoundSetup;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a player has done in Detective.
 *
 * @param games those that are finished or given up, the latest first
 */
public record DetectiveRecord(List<DetectiveAttempt> games) {
    public DetectiveTally at(CaseLevel level) {
        return tally(setup -> setup.rules().equals(level));
    }

    /** The rounds of a size, however many tickets they allowed. */
    public DetectiveTally at(DrawSize size) {
        return tally(setup -> setup instanceof RoundSetup && setup.size() == size);
    }

    /** The level after this one, once the player has earned enough golds here. */
    public Optional<CaseLevel> offeredAfter(CaseLevel level) {
        return level.next().filter(next -> at(level).count(Medal.GOLD) >= CaseLevel.GOLDS_TO_MOVE_UP);
    }

    /** The highest level that golds have led to. */
    public CaseLevel suggestedLevel() {
        return Stream.of(CaseLevel.values())
                .flatMap(level -> offeredAfter(level).stream())
                .max(Comparator.naturalOrder())
                .orElse(CaseLevel.ONE);
    }

    private DetectiveTally tally(Predicate<DetectiveSetup> wanted) {
        return new DetectiveTally(games.stream()
                .filter(game -> game.start().origin().counts()
                        && wanted.test(game.start().setup()))
                .toList());
    }
}
