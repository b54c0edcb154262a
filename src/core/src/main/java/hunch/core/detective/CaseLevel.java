package hunch.core.detective;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** How hard a case is. */
public enum CaseLevel implements DetectiveRules {
    ONE(DrawSize.THREE_OF_9, 1, 0),
    TWO(DrawSize.THREE_OF_9, 2, 1),
    THREE(DrawSize.FOUR_OF_12, 2, 1),
    FOUR(DrawSize.FOUR_OF_12, 2, 2),
    FIVE(DrawSize.FIVE_OF_15, 2, 2),
    SIX(DrawSize.FIVE_OF_20, 2, 3),
    SEVEN(DrawSize.FIVE_OF_20, 3, 2);

    /** After so many gold medals at a level, the player is offered the next. */
    public static final int GOLDS_TO_MOVE_UP = 2;

    private final DrawSize size;
    private final int width;
    private final int insights;

    CaseLevel(DrawSize size, int width, int insights) {
        this.size = size;
        this.width = width;
        this.insights = insights;
    }

    /** Returns the level with a number from 1 to 7. */
    public static CaseLevel of(int number) {
        return List.of(values()).get(number - 1);
    }

    /** Returns the level of the daily case. */
    public static CaseLevel on(DayOfWeek day) {
        return switch (day) {
            case MONDAY -> THREE;
            case TUESDAY, WEDNESDAY -> FOUR;
            case THURSDAY, FRIDAY -> FIVE;
            case SATURDAY -> SIX;
            case SUNDAY -> SEVEN;
        };
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public Optional<CaseLevel> next() {
        return this == SEVEN ? Optional.empty() : Optional.of(of(number() + 1));
    }

    @Override
    public CaseSetup randomSetup(RandomGenerator random) {
        return new CaseSetup(this, random.nextInt(CaseSetup.SEEDS));
    }

    @Override
    public DrawSize size() {
        return size;
    }

    /** Returns the most tickets that a step needs at once. */
    public int width() {
        return width;
    }

    /** Returns the fewest insights that a case of this level takes. */
    public int insights() {
        return insights;
    }

    /** Returns whether a case of this level may take more than {@link #insights}. */
    public boolean allowsMoreInsights() {
        return this == SIX || this == SEVEN;
    }
}
