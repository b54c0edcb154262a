package hunch.core.guess;

import hunch.core.input.Refusal;
import hunch.core.input.RefusedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A round in which a secret is guessed. Immutable: it is its setup and its guesses, and all else follows from them. */
public final class Round {
    public enum Status {
        PLAYING,
        WON,
        LOST
    }

    private final Setup setup;
    private final List<Turn> turns;
    private final Candidates candidates;
    private final @Nullable Round previous;

    private Round(Setup setup, List<Turn> turns, Candidates candidates, @Nullable Round previous) {
        this.setup = setup;
        this.turns = turns;
        this.candidates = candidates;
        this.previous = previous;
    }

    public static Round start(Setup setup) {
        return new Round(setup, List.of(), Candidates.all(setup.rules()), null);
    }

    /**
     * Returns the round after these guesses, given as positions.
     *
     * @throws RefusedException if one of them would have been rejected
     */
    public static Round replay(Setup setup, List<Integer> guesses) {
        Round round = start(setup);
        for (int guess : guesses) {
            round = round.play(guess);
        }
        return round;
    }

    /** Plays a typed guess. A value that is ruled out is allowed and costs a guess; a repeat is rejected. */
    public GuessResult guess(String typed) {
        try {
            requirePlaying();
            return guess(rules().scale().parse(typed));
        } catch (RefusedException refused) {
            return new GuessResult.Rejected(refused.refusal());
        }
    }

    /** Plays the value at a position, as {@link #guess(String)} does a typed one. */
    public GuessResult guess(int position) {
        try {
            return new GuessResult.Accepted(play(position));
        } catch (RefusedException refused) {
            return new GuessResult.Rejected(refused.refusal());
        }
    }

    /**
     * Returns the round after a guess at a position.
     *
     * @throws RefusedException for a repeat, or if the round is over
     */
    public Round play(int guess) {
        requirePlaying();
        Objects.checkIndex(guess, rules().scale().size());
        if (clueFor(guess).isPresent()) {
            throw new RefusedException(
                    new Refusal.AlreadyGuessed(rules().scale().label(guess)));
        }
        Clue clue = rules().host().answer(setup, candidates, turns.size(), guess);
        var longer = new ArrayList<>(turns);
        longer.add(new Turn(guess, clue));
        return new Round(setup, Collections.unmodifiableList(longer), candidates.after(guess, clue), this);
    }

    private void requirePlaying() {
        if (isOver()) {
            throw new RefusedException(new Refusal.RoundOver());
        }
    }

    public Setup setup() {
        return setup;
    }

    public Rules rules() {
        return setup.rules();
    }

    public List<Turn> turns() {
        return turns;
    }

    public Optional<Turn> lastTurn() {
        return turns.isEmpty() ? Optional.empty() : Optional.of(turns.get(turns.size() - 1));
    }

    /** Returns the answer that a position got, if it was guessed. */
    public Optional<Clue> clueFor(int position) {
        for (Turn turn : turns) {
            if (turn.guess() == position) {
                return Optional.of(turn.clue());
            }
        }
        return Optional.empty();
    }

    /** Returns the turns whose answers point away from a position that has not been guessed. */
    public List<Turn> answersAgainst(int position) {
        return turns.stream()
                .filter(turn -> (turn.clue() == Clue.TOO_LOW) == (position < turn.guess()))
                .toList();
    }

    /** Returns the round as it stood before a turn, counted from 0. */
    public Round before(int turn) {
        Objects.checkIndex(turn, turns.size() + 1);
        return turn == turns.size() ? this : Objects.requireNonNull(previous).before(turn);
    }

    /** Returns what could still be the secret, as far as the player can know. */
    public Candidates candidates() {
        return candidates;
    }

    public int guessesLeft() {
        return rules().guesses() - turns.size();
    }

    public Status status() {
        if (!turns.isEmpty() && turns.get(turns.size() - 1).clue() == Clue.RIGHT) {
            return Status.WON;
        }
        return guessesLeft() == 0 ? Status.LOST : Status.PLAYING;
    }

    public boolean isOver() {
        return status() != Status.PLAYING;
    }

    /** Returns the secret's position. For Tricky, who has none, it is a position that fits every answer. */
    public int answer() {
        return rules().host() == Host.TRICKY ? candidates.get(setup.seed() % candidates.count()) : setup.secret();
    }

    /** Returns the turn, counted from 0, whose answer was false, if one was. */
    public OptionalInt lie() {
        return turnAgainst(answer());
    }

    private OptionalInt turnAgainst(int secret) {
        return IntStream.range(0, turns.size())
                .filter(turn ->
                        turns.get(turn).clue() != Clue.compare(turns.get(turn).guess(), secret))
                .findFirst();
    }

    /**
     * Returns the round as it stood before a turn, counted from 0, with a fresh secret that fits the answers up to
     * there. The secret stays the same only where no other fits.
     */
    public Round retryFrom(int turn, RandomGenerator random) {
        Round known = before(Objects.checkIndex(turn, turns.size()));
        if (rules().host() == Host.TRICKY) {
            return known;
        }
        int secret;
        do {
            secret = known.candidates.get(random.nextInt(known.candidates.count()));
        } while (secret == setup.secret() && known.candidates.count() > 1);
        int lieTurn = known.turnAgainst(secret).orElseGet(() -> Setup.randomLieTurn(turn, random));
        return replay(
                Setup.lyingOn(rules(), secret, lieTurn, random),
                known.turns.stream().map(Turn::guess).toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Round round && setup.equals(round.setup) && turns.equals(round.turns);
    }

    @Override
    public int hashCode() {
        return Objects.hash(setup, turns);
    }

    @Override
    public String toString() {
        return setup + " " + turns;
    }
}
