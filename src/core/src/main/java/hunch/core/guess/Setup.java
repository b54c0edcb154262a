package hunch.core.guess;

import java.util.Objects;
import java.util.random.RandomGenerator;

/**
 * All that decides how a round goes, apart from the guesses.
 *
 * @param secret the secret's position; always 0 for the Tricky host, who has none
 * @param seed from 0 to {@code SEEDS - 1}; breaks Tricky's ties, and modulo 32 is the turn on which the Liar lies
 */
public record Setup(Rules rules, int secret, int seed) {
    /** How many seeds there are. Few, so that challenge codes are short. */
    public static final int SEEDS = 1024;

    // More than any round has, so that the last one means no lie.
    private static final int LIE_TURNS = 32;

    /** Throws {@link IndexOutOfBoundsException} for a position that cannot be the secret, or a seed out of range. */
    public Setup {
        Objects.checkIndex(secret, rules.scale().size());
        Objects.checkIndex(seed, SEEDS);
        secret = rules.host() == Host.TRICKY ? 0 : secret;
        if (rules.host() != Host.TRICKY && !rules.scale().secrets().contains(secret)) {
            throw new IndexOutOfBoundsException("Not a secret: " + secret);
        }
    }

    /** Returns a setup in which each secret is equally likely. */
    public static Setup random(Rules rules, RandomGenerator random) {
        Secrets secrets = rules.scale().secrets();
        return withSecret(rules, secrets.get(randomSecret(random, secrets.count(), 0)), random);
    }

    /** Returns a setup with this secret and a random seed. */
    public static Setup withSecret(Rules rules, int secret, RandomGenerator random) {
        return lyingOn(rules, secret, randomLieTurn(0, random), random);
    }

    /** Returns one of the {@code range} values that start at {@code offset}, each equally likely. */
    static int randomSecret(RandomGenerator random, int range, int offset) {
        return offset + random.nextInt(range);
    }

    static Setup lyingOn(Rules rules, int secret, int turn, RandomGenerator random) {
        return new Setup(rules, secret, random.nextInt(SEEDS / LIE_TURNS) * LIE_TURNS + turn);
    }

    /** Each answer is the lie two times in five, until it is told: usually early enough to matter, never certain. */
    static int randomLieTurn(int earliest, RandomGenerator random) {
        int turn = earliest;
        while (turn < LIE_TURNS - 1 && random.nextInt(5) >= 2) {
            turn++;
        }
        return turn;
    }

    int lieTurn() {
        return seed % LIE_TURNS;
    }
}
