package hunch.core.lotto;

import java.util.Optional;
import java.util.stream.Stream;

/** Lotteries that people know, by their shape alone. */
public enum Preset {
    /** 6 of 39. */
    CLASSIC(Lottery.CLASSIC),
    /** 1 of 2. */
    COIN(of(1, 2)),
    /** 1 of 6. */
    DIE(of(1, 6)),
    /** 2 of 4, whose six draws fit on a blackboard. */
    BLACKBOARD(of(2, 4)),
    /** 5 of 69, and 1 of 26. */
    POWERBALL(of(5, 69).withSecondDrum(1, 26)),
    /** 5 of 70, and 1 of 24. */
    MEGA_MILLIONS(of(5, 70).withSecondDrum(1, 24)),
    /** 5 of 50, and 2 of 12. */
    EUROMILLIONS(of(5, 50).withSecondDrum(2, 12)),
    /** 5 of 50, and 2 of 12. */
    EUROJACKPOT(of(5, 50).withSecondDrum(2, 12)),
    /** 6 of 59, and a bonus ball: one of the two rounds that a line plays. */
    UK_LOTTO(of(6, 59).withBonus()),
    /** 6 of 49, and a bonus ball. */
    SIX_OF_49(of(6, 49).withBonus());

    @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
    private final Lottery lottery;

    Preset(Lottery lottery) {
        this.lottery = lottery;
    }

    /** Returns its rules. */
    public Lottery lottery() {
        return lottery;
    }

    /** Returns the preset with these rules, if there is one. Two may share them, and then {@code preferred} wins. */
    public static Optional<Preset> matching(Lottery lottery, Preset preferred) {
        return Stream.concat(Stream.of(preferred), Stream.of(values()))
                .filter(preset -> preset.lottery.equals(lottery))
                .findFirst();
    }

    private static Lottery of(int picks, int pool) {
        return new Lottery(picks, 1, pool, false);
    }
}
