package hunch.core.lotto;

import java.util.Optional;
import java.util.stream.Stream;

/** Lotteries that people know, by their shape alone. */
public enum Preset {
    CLASSIC(Lottery.CLASSIC),
    COIN(of(1, 2)),
    DIE(of(1, 6)),
    /** Its six draws fit on a blackboard. */
    BLACKBOARD(of(2, 4)),
    POWERBALL(of(5, 69).withSecondDrum(1, 26)),
    MEGA_MILLIONS(of(5, 70).withSecondDrum(1, 24)),
    EUROMILLIONS(of(5, 50).withSecondDrum(2, 12)),
    EUROJACKPOT(of(5, 50).withSecondDrum(2, 12)),
    /** One of the two rounds that a line plays. */
    UK_LOTTO(of(6, 59).withBonus()),
    SIX_OF_49(of(6, 49).withBonus());

    @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
    private final Lottery lottery;

    Preset(Lottery lottery) {
        this.lottery = lottery;
    }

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
