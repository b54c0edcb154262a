package hunch.app.service.learn;

import hunch.core.coach.Mistake;
import java.util.EnumSet;
import java.util.List;
import java.util.random.RandomGenerator;

/** The steps of the trail, in order. Their names are stored with each player's progress. */
public enum Lesson {
    LOW_OR_HIGH(LearnPath.HALVING),
    THE_MIDDLE(LearnPath.HALVING),
    HALF_AGAIN(LearnPath.HALVING),
    A_MILLION(LearnPath.HALVING),
    NO_SECRET(LearnPath.TRICKY),
    DOUBLING(LearnPath.TRICKY),
    ROOM_TO_SPARE(LearnPath.TRICKY),
    BEAT_TRICKY(LearnPath.TRICKY),
    DOUBTED(LearnPath.ONE_LIE),
    CAUGHT(LearnPath.ONE_LIE),
    BY_WEIGHT(LearnPath.ONE_LIE),
    LAST_STEPS(LearnPath.ONE_LIE),
    BEAT_THE_LIAR(LearnPath.ONE_LIE),
    TWO_OF_FOUR(LearnPath.CHANCE),
    PREDICT(LearnPath.CHANCE),
    NO_LUCKY_NUMBERS(LearnPath.CHANCE),
    THE_BIG_DRAW(LearnPath.CHANCE),
    COUNT(LearnPath.DETECTIVE),
    COMPARE(LearnPath.DETECTIVE),
    USED_UP(LearnPath.DETECTIVE),
    LEFT_OVER(LearnPath.DETECTIVE),
    A_WHOLE_CASE(LearnPath.DETECTIVE),
    /** The introduction before a newcomer's first daily challenge. It is not on the trail. */
    MEET_THE_LIAR(LearnPath.ONE_LIE);

    public static final List<Lesson> TRAIL = List.copyOf(EnumSet.complementOf(EnumSet.of(MEET_THE_LIAR)));

    private static final int IN_A_ROW = 3;

    private final LearnPath path;

    Lesson(LearnPath path) {
        this.path = path;
    }

    /** The step that helps most with a habit. */
    public static Lesson teaching(Mistake mistake) {
        return switch (mistake) {
            case COUNTING -> HALF_AGAIN;
            case IGNORING_ANSWERS -> LOW_OR_HIGH;
            case OFF_CENTRE -> THE_MIDDLE;
            case FORGETTING_DOUBTED -> BY_WEIGHT;
            case CHASING_DOUBTED -> LAST_STEPS;
        };
    }

    public LearnPath path() {
        return path;
    }

    /** Whether this is the round against the host that ends its path. */
    public boolean isFinal() {
        List<Lesson> lessons = path.lessons();
        return lessons.get(lessons.size() - 1) == this;
    }

    /** How many tasks must be solved in a row, unaided. */
    public int tasksToPass() {
        return isFinal() || this == MEET_THE_LIAR ? 1 : IN_A_ROW;
    }

    /** A new task for a player who has solved so many in a row. */
    Task deal(int stage, RandomGenerator random) {
        return switch (this) {
            case LOW_OR_HIGH -> GuessTasks.lowOrHigh(stage, random);
            case THE_MIDDLE -> GuessTasks.theMiddle(stage, random);
            case HALF_AGAIN -> GuessTasks.halfAgain(stage, random);
            case A_MILLION -> GuessTasks.aMillion(random);
            case NO_SECRET -> GuessTasks.noSecret(stage, random);
            case DOUBLING -> GuessTasks.doubling(stage, random);
            case ROOM_TO_SPARE -> GuessTasks.roomToSpare(stage, random);
            case BEAT_TRICKY -> GuessTasks.beatTricky(random);
            case DOUBTED -> GuessTasks.doubted(stage, random);
            case CAUGHT -> GuessTasks.caught(stage, random);
            case BY_WEIGHT -> GuessTasks.byWeight(stage, random);
            case LAST_STEPS -> GuessTasks.lastSteps(stage, random);
            case BEAT_THE_LIAR -> GuessTasks.beatTheLiar(random);
            case TWO_OF_FOUR -> ChanceTasks.twoOfFour(stage, random);
            case PREDICT -> ChanceTasks.predict(stage, random);
            case NO_LUCKY_NUMBERS -> ChanceTasks.noLuckyNumbers(stage, random);
            case THE_BIG_DRAW -> ChanceTasks.theBigDraw(random);
            case COUNT -> CaseTasks.count(stage, random);
            case COMPARE -> CaseTasks.compare(stage, random);
            case USED_UP -> CaseTasks.usedUp(random);
            case LEFT_OVER -> CaseTasks.leftOver(random);
            case A_WHOLE_CASE -> CaseTasks.wholeCase(random);
            case MEET_THE_LIAR -> GuessTasks.meetTheLiar(random);
        };
    }
}
