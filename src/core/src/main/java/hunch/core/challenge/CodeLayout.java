package hunch.core.challenge;

import hunch.core.guess.Alphabet;
import hunch.core.guess.Host;
import hunch.core.guess.Rules;
import hunch.core.guess.Scale;
import hunch.core.guess.Secrets;
import hunch.core.guess.Setup;
import hunch.core.guess.WordScale;
import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.math.BigInteger;
import java.util.List;

/** The fields of a code. They and their sizes are promised for good; docs/reference/codes.md has them as tables. */
final class CodeLayout {
    private static final int FIRST_SHAPES = 4;
    private static final int FEW_NUMBERS = 0;
    private static final int MANY_NUMBERS = 1;
    private static final int LETTERS = 2;
    // The last of the first format's shapes says that a version follows.
    private static final int VERSIONED = 3;
    private static final int FIRST_HOSTS = 4;

    private static final int VERSION = 1;
    private static final int VERSIONS = 8;
    private static final int ROUND = 0;
    private static final int ASSIGNMENT = 1;
    private static final int DETECTIVE = 2;
    private static final int PURPOSES = 4;
    private static final int OTHER_LETTERS = 3;
    private static final int WORDS = 4;
    private static final int SHAPES = 8;
    private static final List<Alphabet> ALPHABETS = List.of(Alphabet.values());
    private static final int ALPHABET_SLOTS = 128;
    // A code counts in one edition of the word lists, for good. Changed lists must join these, and replace none.
    private static final List<Scale> EDITIONS = List.of(WordScale.BUILT_IN.inEdition(0), WordScale.BUILT_IN);
    private static final int EDITION_SLOTS = 16;
    private static final int HOST_SLOTS = 8;

    private static final List<Host> HOSTS = List.of(Host.FAIR, Host.TRICKY, Host.LIAR);
    private static final int GUESS_SLOTS = 30;
    private static final int FEW = 128;
    private static final int MANY = 1_000_000;
    private static final long LOWEST_NUMBERS = 1L << 32;

    private CodeLayout() {}

    static BigInteger pack(Challenge challenge) {
        var fields = new Fields();
        if (challenge instanceof Assignment assignment) {
            writeAssignment(fields, assignment);
        } else if (challenge instanceof Challenge.Detective detective) {
            fields.write(detective.setup().seed() % Setup.SEEDS, Setup.SEEDS);
            writeVersion(fields, DETECTIVE);
            DetectiveCodeLayout.write(fields, detective.setup());
        } else {
            writeRound(fields, ((Challenge.Single) challenge).setup());
        }
        return fields.number();
    }

    /** Refuses every number that {@link #pack} would not give: a later release may have a use for it. */
    static Challenge unpack(BigInteger packed) {
        try {
            Challenge challenge = read(new Fields(packed));
            if (pack(challenge).equals(packed)) {
                return challenge;
            }
        } catch (RefusedException | IndexOutOfBoundsException impossible) {
            throw new RefusedException(new Refusal.CodeUnknown());
        }
        throw new RefusedException(new Refusal.CodeUnknown());
    }

    private static void writeAssignment(Fields fields, Assignment assignment) {
        fields.write(assignment.serial() % Setup.SEEDS, Setup.SEEDS);
        writeVersion(fields, ASSIGNMENT);
        fields.write(assignment.serial() / Setup.SEEDS, Assignment.SERIALS / Setup.SEEDS);
        fields.write(assignment.rounds() - 1, Assignment.MAX_ROUNDS);
        fields.write(assignment.help());
        writeRules(fields, assignment.rules(), SHAPES, HOST_SLOTS);
        writeLowest(fields, assignment.rules().scale());
    }

    private static void writeRound(Fields fields, Setup setup) {
        Rules rules = setup.rules();
        if (rules.ownList().isPresent()) {
            throw new RefusedException(new Refusal.ListNotInCode());
        }
        fields.write(setup.seed(), Setup.SEEDS);
        if (shape(rules.scale()) <= LETTERS) {
            writeRules(fields, rules, FIRST_SHAPES, FIRST_HOSTS);
        } else {
            writeVersion(fields, ROUND);
            writeRules(fields, rules, SHAPES, HOST_SLOTS);
        }
        Secrets secrets = rules.scale().secrets();
        fields.write(secrets.before(setup.secret()), secrets.count());
        writeLowest(fields, rules.scale());
    }

    private static void writeVersion(Fields fields, int purpose) {
        fields.write(VERSIONED, FIRST_SHAPES);
        fields.write(VERSION, VERSIONS);
        fields.write(purpose, PURPOSES);
    }

    private static void writeRules(Fields fields, Rules rules, int shapes, int hosts) {
        int shape = shape(rules.scale());
        fields.write(shape, shapes);
        fields.write(HOSTS.indexOf(rules.host()), hosts);
        fields.write(rules.guesses() - 1, GUESS_SLOTS);
        if (shape <= MANY_NUMBERS) {
            fields.write(rules.scale().size() - 1, shape == FEW_NUMBERS ? FEW : MANY);
        } else if (shape == OTHER_LETTERS) {
            fields.write(ALPHABETS.indexOf(rules.scale().alphabet()), ALPHABET_SLOTS);
        } else if (shape == WORDS) {
            fields.write(EDITIONS.indexOf(rules.scale()), EDITION_SLOTS);
        }
    }

    // Last and folded, so that ranges which start near 1 have short codes.
    private static void writeLowest(Fields fields, Scale scale) {
        if (scale instanceof Scale.Numbers numbers) {
            long offset = numbers.from() - 1L;
            fields.write(offset >= 0 ? 2 * offset : -2 * offset - 1, LOWEST_NUMBERS);
        }
    }

    private static int shape(Scale scale) {
        if (scale instanceof Scale.Numbers) {
            return scale.size() <= FEW ? FEW_NUMBERS : MANY_NUMBERS;
        }
        if (scale instanceof WordScale) {
            return WORDS;
        }
        return scale.equals(Scale.LETTERS) ? LETTERS : OTHER_LETTERS;
    }

    private static Challenge read(Fields fields) {
        int seed = fields.read(Setup.SEEDS);
        int shape = fields.read(FIRST_SHAPES);
        if (shape != VERSIONED) {
            return readRound(fields, readRules(fields, shape, FIRST_HOSTS), seed);
        }
        // Another version or purpose does not pack to the same number again, and is refused for that.
        fields.read(VERSIONS);
        int purpose = fields.read(PURPOSES);
        if (purpose == DETECTIVE) {
            return new Challenge.Detective(DetectiveCodeLayout.read(fields, seed));
        }
        if (purpose == ROUND) {
            return readRound(fields, readRules(fields, fields.read(SHAPES), HOST_SLOTS), seed);
        }
        int serial = seed + Setup.SEEDS * fields.read(Assignment.SERIALS / Setup.SEEDS);
        int rounds = fields.read(Assignment.MAX_ROUNDS) + 1;
        boolean help = fields.readFlag();
        return new Assignment(
                readLowest(fields, readRules(fields, fields.read(SHAPES), HOST_SLOTS)), rounds, help, serial);
    }

    private static Challenge readRound(Fields fields, Rules rules, int seed) {
        Secrets secrets = rules.scale().secrets();
        int secret = secrets.get(fields.read(secrets.count()));
        return new Challenge.Single(new Setup(readLowest(fields, rules), secret, seed));
    }

    /** Numbers start at 1 until {@link #readLowest} has moved them. */
    private static Rules readRules(Fields fields, int shape, int hosts) {
        Host host = HOSTS.get(fields.read(hosts));
        int guesses = fields.read(GUESS_SLOTS) + 1;
        Scale scale = switch (shape) {
            case FEW_NUMBERS -> new Scale.Numbers(1, fields.read(FEW) + 1);
            case MANY_NUMBERS -> new Scale.Numbers(1, fields.read(MANY) + 1);
            case LETTERS -> Scale.LETTERS;
            case OTHER_LETTERS -> Scale.letters(ALPHABETS.get(fields.read(ALPHABET_SLOTS)));
            case WORDS -> EDITIONS.get(fields.read(EDITION_SLOTS));
            default -> throw new RefusedException(new Refusal.CodeUnknown());
        };
        return new Rules(scale, guesses, host);
    }

    private static Rules readLowest(Fields fields, Rules rules) {
        if (!(rules.scale() instanceof Scale.Numbers numbers)) {
            return rules;
        }
        long folded = fields.readLong(LOWEST_NUMBERS);
        int offset = (int) (folded % 2 == 0 ? folded / 2 : -(folded + 1) / 2);
        return new Rules(new Scale.Numbers(1 + offset, numbers.to() + offset), rules.guesses(), rules.host());
    }
}
