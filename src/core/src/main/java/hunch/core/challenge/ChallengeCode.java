package hunch.core.challenge;

import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Setup;
import hunch.core.input.Reason;
import hunch.core.input.RefusedException;
import java.math.BigInteger;
import java.util.List;

/** A setup as a short code that gives the same game on any machine and in every later release. */
public final class ChallengeCode {
    // The fields and their sizes are promised for good. The spare shape and host are for later games.
    private static final int SHAPES = 4;
    private static final int FEW_NUMBERS = 0;
    private static final int MANY_NUMBERS = 1;
    private static final int LETTERS = 2;
    private static final List<Host> HOSTS = List.of(Host.FAIR, Host.TRICKY, Host.LIAR);
    private static final int HOST_SLOTS = 4;
    private static final int GUESS_SLOTS = 30;
    private static final int FEW = 128;
    private static final int MANY = 1_000_000;

    private ChallengeCode() {}

    /** Returns the code of a setup, in groups of characters with dashes between. */
    public static String of(Setup setup) {
        Rules rules = setup.rules();
        int size = rules.scale().size();
        var fields = new Fields(BigInteger.ZERO);
        int shape = LETTERS;
        if (rules.scale() instanceof Scale.Numbers numbers) {
            shape = size <= FEW ? FEW_NUMBERS : MANY_NUMBERS;
            // Folded so that ranges which start near 1 have short codes.
            long offset = numbers.from() - 1L;
            fields = new Fields(BigInteger.valueOf(offset >= 0 ? 2 * offset : -2 * offset - 1));
            fields.push(setup.secret(), size);
            fields.push(size - 1, sizeSlots(shape));
        } else {
            fields.push(setup.secret(), size);
        }
        fields.push(rules.guesses() - 1, GUESS_SLOTS);
        fields.push(HOSTS.indexOf(rules.host()), HOST_SLOTS);
        fields.push(shape, SHAPES);
        fields.push(setup.seed(), Setup.SEEDS);
        return CodeText.write(fields.packed);
    }

    /**
     * Returns the setup of a code. Case, spaces and dashes do not matter.
     *
     * @throws RefusedException if the text is not a code
     */
    public static Setup parse(String text) {
        BigInteger packed = CodeText.read(text);
        try {
            Setup setup = unpack(new Fields(packed));
            if (CodeText.read(of(setup)).equals(packed)) {
                return setup;
            }
        } catch (RefusedException | IndexOutOfBoundsException impossible) {
            throw new RefusedException(Reason.CODE_UNKNOWN);
        }
        throw new RefusedException(Reason.CODE_UNKNOWN);
    }

    private static Setup unpack(Fields fields) {
        int seed = fields.pop(Setup.SEEDS);
        int shape = fields.pop(SHAPES);
        Host host = HOSTS.get(fields.pop(HOST_SLOTS));
        int guesses = fields.pop(GUESS_SLOTS) + 1;
        int size = shape == LETTERS ? Scale.LETTERS.size() : fields.pop(sizeSlots(shape)) + 1;
        int secret = fields.pop(size);
        long folded = fields.packed.longValue();
        int from = (int) (1 + (folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2));
        Scale scale = shape == LETTERS ? Scale.LETTERS : new Scale.Numbers(from, from + size - 1);
        return new Setup(new Rules(scale, guesses, host), secret, seed);
    }

    private static int sizeSlots(int shape) {
        return shape == FEW_NUMBERS ? FEW : MANY;
    }

    /** A stack of small numbers held in one large one. */
    private static final class Fields {
        private BigInteger packed;

        Fields(BigInteger packed) {
            this.packed = packed;
        }

        void push(int value, int slots) {
            packed = packed.multiply(BigInteger.valueOf(slots)).add(BigInteger.valueOf(value));
        }

        int pop(int slots) {
            BigInteger[] restAndValue = packed.divideAndRemainder(BigInteger.valueOf(slots));
            packed = restAndValue[0];
            return restAndValue[1].intValue();
        }
    }
}
