package hunch.app.ui.board;

import hunch.app.messages.Messages;
import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import hunch.core.guess.Rules;
import hunch.core.guess.Span;
import hunch.core.guess.Turn;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** All that a {@link Board} shows. Immutable, and needs no toolkit. */
public final class BoardState {
    /** What is drawn on top of the answers, and changes as the pointer moves. */
    private record Aids(Set<Integer> spotlit, OptionalInt split, boolean midpoint) {}

    /** The answers, with what is worked out from them once. */
    private record Facts(KnownAnswers answers, OptionalInt missed, Optional<Turn> lie, List<Turn> clash) {}

    private final Messages messages;
    private final Facts facts;
    private final Aids aids;

    private BoardState(Messages messages, Facts facts, Aids aids) {
        this.messages = messages;
        this.facts = facts;
        this.aids = aids;
    }

    /** A round as its player may see it: the secret shows only once it is lost, and never for Tricky, who has none. */
    public static BoardState of(Messages messages, Round round) {
        boolean missed = round.status() == Round.Status.LOST && round.rules().host() != Host.TRICKY;
        return of(messages, KnownAnswers.of(round), missed ? OptionalInt.of(round.answer()) : OptionalInt.empty());
    }

    /** Answers with no secret behind them. They need not be possible. */
    public static BoardState of(Messages messages, Rules rules, List<Turn> turns) {
        return of(messages, KnownAnswers.of(rules, turns), OptionalInt.empty());
    }

    // At the moment of the catch both answers are ringed. One that points off the scale is the lie by itself.
    private static BoardState of(Messages messages, KnownAnswers answers, OptionalInt missed) {
        Optional<Turn> lie =
                answers.justCaught() && answers.clash().size() > 1 ? Optional.empty() : answers.provenLie();
        if (missed.isPresent()) {
            lie = answers.lieIf(missed.getAsInt());
        }
        var facts = new Facts(answers, missed, lie, lie.isPresent() ? List.of() : answers.clash());
        return new BoardState(messages, facts, new Aids(Set.of(), OptionalInt.empty(), true));
    }

    /** Rings these values: a hint, the right answers, Hunch's own guess. */
    public BoardState spotlighting(Set<Integer> positions) {
        return new BoardState(messages, facts, new Aids(Set.copyOf(positions), aids.split, aids.midpoint));
    }

    /** Tints and counts what a guess here would leave on each side. */
    public BoardState splitAt(OptionalInt position) {
        return new BoardState(messages, facts, new Aids(aids.spotlit, position, aids.midpoint));
    }

    /** Whether the number line has a button for its middle, as it does unless told otherwise. */
    public BoardState withMidpoint(boolean offered) {
        return new BoardState(messages, facts, new Aids(aids.spotlit, aids.split, offered));
    }

    public TileState tileState(int position) {
        if (facts.missed.orElse(-1) == position) {
            return TileState.MISSED;
        }
        for (Turn turn : answers().turns()) {
            if (turn.guess() == position) {
                return turn.equals(facts.lie.orElse(null)) ? TileState.LIE : TileState.of(turn.clue());
            }
        }
        return switch (answers().left().standing(position)) {
            case OPEN -> TileState.OPEN;
            case DOUBTED -> answers().holdALie() ? TileState.OPEN : TileState.DOUBTED;
            case OUT -> TileState.OUT;
        };
    }

    /** Whether this guess got one of the answers that cannot both be true. */
    public boolean clashes(int position) {
        return facts.clash.stream().anyMatch(turn -> turn.guess() == position);
    }

    /** Which way a guess that is being previewed lies from this value, if the value is still possible. */
    public Optional<Clue> side(int position) {
        int split = aids.split.orElse(position);
        return split == position || !tileState(position).isPossible()
                ? Optional.empty()
                : Optional.of(position < split ? Clue.TOO_HIGH : Clue.TOO_LOW);
    }

    /** How many values lie on one {@link #side} of the guess that is being previewed, such as "7 numbers". */
    public String countOn(Clue side) {
        Candidates left = answers().left();
        int split = aids.split.orElseThrow();
        Weight weight = side == Clue.TOO_HIGH ? Weight.below(left, split) : Weight.above(left, split);
        if (!left.mayStillLie() || left.openCount() == left.count()) {
            return messages.about(answers().rules()).text("coach.count", weight.open() + weight.doubted());
        }
        if (weight.doubted() == 0) {
            return messages.text("tile.openCount", weight.open());
        }
        String doubted = messages.text("tile.doubtedCount", weight.doubted());
        return weight.open() == 0
                ? doubted
                : messages.text("tile.bothCounts", messages.text("tile.openCount", weight.open()), doubted);
    }

    /** Whether too many values are left for tiles. */
    public boolean isLine() {
        return tiles().isEmpty();
    }

    /** The values to show as tiles, unless it {@link #isLine}. */
    public Optional<Span> tiles() {
        return Zoom.tiles(answers());
    }

    public Set<Integer> spotlit() {
        return aids.spotlit;
    }

    public KnownAnswers answers() {
        return facts.answers;
    }

    /** What a tile's state means, in a word or two. */
    public String caption(TileState state) {
        return switch (state) {
            case OPEN -> messages.text("tile.open");
            case DOUBTED -> messages.text("tile.doubted");
            case OUT -> messages.text("tile.out");
            case TOO_LOW -> messages.about(answers().rules()).text("tile.low");
            case TOO_HIGH -> messages.about(answers().rules()).text("tile.high");
            case RIGHT -> messages.text("tile.right");
            case MISSED -> messages.text("tile.missed");
            case LIE -> messages.text("tile.lie");
        };
    }

    String value(int position) {
        return messages.about(answers().rules()).value(position);
    }

    Messages messages() {
        return messages;
    }

    public OptionalInt split() {
        return aids.split;
    }

    public boolean offersMidpoint() {
        return aids.midpoint;
    }

    /** Where the round ended, if it has: the value found or the one missed. */
    OptionalInt ending() {
        return answers().isFound()
                ? OptionalInt.of(answers().last().orElseThrow().guess())
                : facts.missed;
    }

    /** Whether this is the other state with one more turn played. */
    boolean follows(BoardState other) {
        List<Turn> turns = answers().turns();
        return answers().rules().equals(other.answers().rules())
                && !turns.isEmpty()
                && turns.subList(0, turns.size() - 1).equals(other.answers().turns());
    }
}
