package hunch.core.challenge;

import hunch.core.guess.Round;
import hunch.core.guess.Setup;
import hunch.core.guess.Span;
import hunch.core.input.RefusedException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A pupil's finished assignment. Its line holds only the guesses, so every result comes from playing them again.
 *
 * @param rounds the finished rounds, in order
 * @param hinted the rounds, counted from 0, in which a hint was taken
 */
public record HandIn(Assignment assignment, PlayerName pupil, List<Round> rounds, Set<Integer> hinted) {
    // Two code characters tell assignments apart, and three tell names apart.
    private static final int ASSIGNMENT_TAGS = 529;
    private static final int NAME_TAGS = 12_167;

    /** Throws {@link IllegalArgumentException} unless these are the pupil's own rounds, all finished. */
    public HandIn {
        rounds = List.copyOf(rounds);
        hinted = Set.copyOf(hinted);
        if (!rounds.stream().allMatch(Round::isOver)
                || !rounds.stream().map(Round::setup).toList().equals(assignment.setups(pupil))) {
            throw new IllegalArgumentException("Not the finished rounds of " + pupil);
        }
    }

    /** Returns the hand-in that has this {@link #code}, or nothing unless it is this pupil's, for this assignment. */
    public static Optional<HandIn> read(Assignment assignment, PlayerName pupil, String code) {
        return CodeText.HAND_IN.at(code, 0).flatMap(found -> unpack(assignment, pupil, found.number()));
    }

    /** Returns the line to hand in, which is the same in every language. */
    public String line() {
        return "Hunch [" + pupil.text() + "] " + code();
    }

    /** Returns the part of the line after the name. */
    public String code() {
        return CodeText.HAND_IN.write(pack());
    }

    private BigInteger pack() {
        var fields = new Fields();
        fields.write(assignmentTag(assignment), ASSIGNMENT_TAGS);
        fields.write(nameTag(assignment, pupil), NAME_TAGS);
        for (int index = 0; index < rounds.size(); index++) {
            if (assignment.help()) {
                fields.write(hinted.contains(index));
            }
            writeGuesses(fields, rounds.get(index));
        }
        return fields.number();
    }

    // Counted within what was still possible, which shrinks, so that the line is about half as long.
    private static void writeGuesses(Fields fields, Round round) {
        for (int turn = 0; turn < round.turns().size(); turn++) {
            Span left = round.before(turn).candidates().span();
            int guess = round.turns().get(turn).guess();
            fields.write(left.contains(guess) ? guess - left.first() : left.size(), left.size() + 1L);
            if (!left.contains(guess)) {
                fields.write(guess, round.rules().scale().size());
            }
        }
    }

    static int assignmentTagIn(BigInteger packed) {
        return new Fields(packed).read(ASSIGNMENT_TAGS);
    }

    static int nameTagIn(BigInteger packed) {
        var fields = new Fields(packed);
        fields.read(ASSIGNMENT_TAGS);
        return fields.read(NAME_TAGS);
    }

    /** Nothing unless this pupil's play of this assignment packs to just this number. */
    static Optional<HandIn> unpack(Assignment assignment, PlayerName pupil, BigInteger packed) {
        var fields = new Fields(packed);
        fields.read(ASSIGNMENT_TAGS);
        if (fields.read(NAME_TAGS) != nameTag(assignment, pupil)) {
            return Optional.empty();
        }
        var rounds = new ArrayList<Round>();
        var hinted = new HashSet<Integer>();
        try {
            for (Setup setup : assignment.setups(pupil)) {
                if (assignment.help() && fields.readFlag()) {
                    hinted.add(rounds.size());
                }
                rounds.add(readGuesses(fields, setup));
            }
        } catch (RefusedException repeatedGuess) {
            return Optional.empty();
        }
        return Optional.of(new HandIn(assignment, pupil, rounds, hinted))
                .filter(read -> read.pack().equals(packed));
    }

    private static Round readGuesses(Fields fields, Setup setup) {
        Round round = Round.start(setup);
        while (!round.isOver()) {
            Span left = round.candidates().span();
            int offset = fields.read(left.size() + 1);
            round = round.play(
                    offset < left.size()
                            ? left.first() + offset
                            : fields.read(setup.rules().scale().size()));
        }
        return round;
    }

    static int assignmentTag(Assignment assignment) {
        return Math.floorMod(assignment.digest(""), ASSIGNMENT_TAGS);
    }

    static int nameTag(Assignment assignment, PlayerName pupil) {
        return Math.floorMod(assignment.digest(pupil.key()), NAME_TAGS);
    }
}
