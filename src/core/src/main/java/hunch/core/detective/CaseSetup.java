package hunch.core.detective;

import hunch.core.chance.SplitMix;
import java.time.LocalDate;
import java.util.Objects;

/** A case: the fox deals the tickets, which the level and the seed decide. */
public record CaseSetup(CaseLevel level, int seed) implements DetectiveSetup {
    public static final int SEEDS = 1 << 20;

    public CaseSetup {
        Objects.checkIndex(seed, SEEDS);
    }

    public static CaseSetup daily(LocalDate date) {
        // The complement keeps it apart from the other dailies, which start at the day itself.
        return CaseLevel.on(date.getDayOfWeek()).randomSetup(SplitMix.from(~date.toEpochDay()));
    }

    @Override
    public CaseLevel rules() {
        return level;
    }

    /** Deals the tickets, which can take a tenth of a second. Exactly one draw fits them. */
    public Evidence deal() {
        return new CaseDealer(level, SplitMix.from(SplitMix.at(seed, level.number()))).deal();
    }
}
