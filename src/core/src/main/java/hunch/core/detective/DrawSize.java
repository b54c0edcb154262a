package hunch.core.detective;

import hunch.core.lotto.Lottery;
import hunch.core.lotto.Ticket;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The sizes that Detective is played at. Codes hold a size's position among those for rounds, so new ones go at the end. */
public enum DrawSize {
    TWO_OF_6(2, 6, 6),
    THREE_OF_9(3, 9, 8),
    FOUR_OF_12(4, 12, 10),
    FIVE_OF_15(5, 15, 0),
    FIVE_OF_20(5, 20, 15);

    public static final DrawSize DEFAULT = FOUR_OF_12;

    private final int picks;
    private final int pool;
    private final int tickets;

    DrawSize(int picks, int pool, int tickets) {
        this.picks = picks;
        this.pool = pool;
        this.tickets = tickets;
    }

    /** Returns the sizes that a round may have. The others are for cases only. */
    public static List<DrawSize> forRounds() {
        return Arrays.stream(values()).filter(size -> size.tickets > 0).toList();
    }

    public static Optional<DrawSize> forRound(int picks, int pool) {
        return forRounds().stream()
                .filter(size -> size.picks == picks && size.pool == pool)
                .findFirst();
    }

    /** Returns how many balls a draw or a ticket has. */
    public int picks() {
        return picks;
    }

    /** Returns how many balls there are, numbered from 1. */
    public int pool() {
        return pool;
    }

    /** Returns how many tickets a round allows, unless the player chooses otherwise. */
    public int tickets() {
        return tickets;
    }

    public Balls allBalls() {
        return new Balls((1 << (pool + 1)) - 2);
    }

    public boolean isTicket(Balls balls) {
        return balls.count() == picks && allBalls().hasAll(balls);
    }

    /**
     * Reads a ticket in any form that Lotto takes.
     *
     * @throws RefusedException if the text is no ticket of this size
     */
    public Balls parse(String text) {
        return Balls.of(Ticket.parse(lottery(), text).numbers());
    }

    /** Returns the valid numbers in a ticket that is still being typed. */
    public Balls ballsIn(String text) {
        return Balls.of(Ticket.numbersIn(lottery(), text));
    }

    public int drawCount() {
        return everyDraw().length;
    }

    /** Returns the draw at a position in dictionary order. */
    public Balls draw(int index) {
        return new Balls(everyDraw()[index]);
    }

    /** Returns the position of a draw in dictionary order. */
    public int indexOf(Balls draw) {
        int[] draws = everyDraw();
        return IntStream.range(0, draws.length)
                .filter(index -> draws[index] == draw.bits())
                .findFirst()
                .orElseThrow();
    }

    /** The bits of every draw, in dictionary order. Seeds and codes depend on that order. */
    int[] everyDraw() {
        IntStream.Builder draws = IntStream.builder();
        addDraws(draws, 0, 1);
        return draws.build().toArray();
    }

    private void addDraws(IntStream.Builder draws, int chosen, int lowest) {
        if (Integer.bitCount(chosen) == picks) {
            draws.add(chosen);
            return;
        }
        for (int ball = lowest; ball <= pool; ball++) {
            addDraws(draws, chosen | 1 << ball, ball + 1);
        }
    }

    private Lottery lottery() {
        return new Lottery(picks, 1, pool, false);
    }
}
