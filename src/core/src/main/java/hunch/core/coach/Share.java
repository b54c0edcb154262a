package hunch.core.coach;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalInt;

/** A guess's skill as an exact fraction of full marks. */
record Share(int part, int whole) {
    static Share upTo(int part, int whole) {
        return new Share(Math.min(part, whole), whole);
    }

    /** The mean out of 100. Summed exactly, since a double could round a half the wrong way. */
    static OptionalInt meanPercent(List<Share> shares) {
        if (shares.isEmpty()) {
            return OptionalInt.empty();
        }
        BigDecimal parts = BigDecimal.ZERO;
        BigDecimal whole = BigDecimal.ONE;
        for (Share share : shares) {
            BigDecimal factor = BigDecimal.valueOf(share.whole);
            parts = parts.multiply(factor).add(whole.multiply(BigDecimal.valueOf(share.part)));
            whole = whole.multiply(factor);
        }
        BigDecimal outOf = whole.multiply(BigDecimal.valueOf(shares.size()));
        return OptionalInt.of(
                parts.movePointRight(2).divide(outOf, 0, RoundingMode.HALF_UP).intValue());
    }

    double missing() {
        return (double) (whole - part) / whole;
    }
}
