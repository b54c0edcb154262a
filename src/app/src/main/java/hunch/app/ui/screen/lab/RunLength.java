package hunch.app.ui.screen.lab;

/** How long a run in the lab goes on. */
public enum RunLength {
    ONE(1),
    HUNDRED(100),
    THOUSAND(1_000),
    TEN_THOUSAND(10_000),
    MILLION(1_000_000),
    HUNDRED_MILLION(100_000_000),
    UNTIL_JACKPOT(Long.MAX_VALUE);

    private final long draws;

    RunLength(long draws) {
        this.draws = draws;
    }

    long draws() {
        return draws;
    }
}
