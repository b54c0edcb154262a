package hunch.core.challenge;

import java.math.BigInteger;

/** Small numbers held in one large one, in mixed radix. They are read in the order written, the lowest first. */
final class Fields {
    private BigInteger packed;
    private BigInteger nextPlace = BigInteger.ONE;

    Fields() {
        this(BigInteger.ZERO);
    }

    Fields(BigInteger packed) {
        this.packed = packed;
    }

    void write(long value, long slots) {
        packed = packed.add(nextPlace.multiply(BigInteger.valueOf(value)));
        nextPlace = nextPlace.multiply(BigInteger.valueOf(slots));
    }

    void write(boolean flag) {
        write(flag ? 1 : 0, 2);
    }

    long readLong(long slots) {
        BigInteger[] restAndValue = packed.divideAndRemainder(BigInteger.valueOf(slots));
        packed = restAndValue[0];
        return restAndValue[1].longValue();
    }

    int read(int slots) {
        return (int) readLong(slots);
    }

    boolean readFlag() {
        return read(2) == 1;
    }

    /** All that is written and not yet read. */
    BigInteger number() {
        return packed;
    }
}
