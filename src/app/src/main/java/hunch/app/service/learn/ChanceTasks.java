package hunch.app.service.learn;

import hunch.core.guess.Scale;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Deals the tasks of the path on chance. Their drums are so small that every draw can be listed, and their runs so long that luck does not hide the odds. */
final class ChanceTasks {

    enum Kind {
        ONE_BALL,
        TICKET,
        TWO_TICKETS,
        DUE_BALL,
        HOT_BALL,
        THE_BALL,
        ANOTHER_BALL,
        MATCHES,
        THESE_BALLS,
        OTHER_BALLS,
        OUR_BALL
    }

    private ChanceTasks() {}

    static Task twoOfFour(int stage, RandomGenerator random) {
        int from = random.nextInt(1, 6);
        var balls = new Scale.Numbers(from, from + (stage < 2 ? 3 : 4));
        return PairsTask.of(balls, stage == 1 ? oneOf(draws(balls, 2), random) : List.of());
    }

    static Task predict(int stage, RandomGenerator random) {
        if (stage > 0) {
            return byMatches(4, oneOf(List.of(300, 600), random), List.of(stage == 1 ? 2 : 1), random);
        }
        int pool = random.nextInt(2, 5);
        int ball = random.nextInt(1, pool + 1);
        List<List<Integer>> possible = draws(new Scale.Numbers(1, pool), 1);
        return run(
                Remark.of(Kind.ONE_BALL, pool),
                possible,
                List.of(Remark.of(Kind.THE_BALL, ball), Remark.of(Kind.ANOTHER_BALL)),
                draw -> draw.contains(ball) ? 0 : 1,
                pool * oneOf(List.of(100, 200), random),
                List.of(0),
                random);
    }

    static Task noLuckyNumbers(int stage, RandomGenerator random) {
        return stage == 0 ? inARow(random) : backingABall(stage == 1, random);
    }

    static Task theBigDraw(RandomGenerator random) {
        return byMatches(5, oneOf(List.of(500, 1000), random), List.of(0, 1, 2), random);
    }

    /** Every draw of so many balls, each in rising order. */
    static List<List<Integer>> draws(Scale.Numbers balls, int picks) {
        List<List<Integer>> draws = List.of(List.of());
        for (int pick = 0; pick < picks; pick++) {
            draws = draws.stream()
                    .flatMap(draw -> IntStream.rangeClosed(
                                    draw.isEmpty() ? balls.from() : Collections.max(draw) + 1, balls.to())
                            .mapToObj(ball -> Stream.concat(draw.stream(), Stream.of(ball))
                                    .toList()))
                    .toList();
        }
        return draws;
    }

    private static Task byMatches(int pool, int runLength, List<Integer> asked, RandomGenerator random) {
        List<List<Integer>> possible = draws(new Scale.Numbers(1, pool), 2);
        List<Integer> ticket = oneOf(possible, random);
        return run(
                Remark.of(Kind.TICKET, ticket),
                possible,
                Stream.of(0, 1, 2)
                        .map(matches -> Remark.of(Kind.MATCHES, matches))
                        .toList(),
                draw -> (int) draw.stream().filter(ticket::contains).count(),
                runLength,
                asked,
                random);
    }

    private static Task inARow(RandomGenerator random) {
        List<List<Integer>> possible = draws(new Scale.Numbers(1, 5), 3);
        List<Integer> row = possible.get(0);
        List<Integer> mixed = oneOf(
                possible.stream().filter(draw -> draw.get(2) - draw.get(0) > 2).toList(), random);
        return run(
                Remark.of(Kind.TWO_TICKETS, mixed, row),
                possible,
                List.of(
                        Remark.of(Kind.THESE_BALLS, mixed),
                        Remark.of(Kind.THESE_BALLS, row),
                        Remark.of(Kind.OTHER_BALLS)),
                draw -> draw.equals(mixed) ? 0 : draw.equals(row) ? 1 : 2,
                oneOf(List.of(500, 1000), random),
                List.of(0, 1),
                random);
    }

    /** Each draw of the run backs the ball that has waited longest, or the one that came last. */
    private static Task backingABall(boolean due, RandomGenerator random) {
        int pool = random.nextInt(3, 7);
        int runLength = pool * 100;
        List<List<Integer>> possible = draws(new Scale.Numbers(1, pool), 1);
        var longestWaitFirst = new ArrayList<>(possible);
        Collections.rotate(longestWaitFirst, random.nextInt(pool));
        int backed = due ? 0 : pool - 1;
        List<Integer> first = longestWaitFirst.get(backed);
        int hits = 0;
        for (int draw = 0; draw < runLength; draw++) {
            List<Integer> drawn = oneOf(possible, random);
            hits += drawn.equals(longestWaitFirst.get(backed)) ? 1 : 0;
            longestWaitFirst.remove(drawn);
            longestWaitFirst.add(drawn);
        }
        List<List<Integer>> others =
                possible.stream().filter(draw -> !draw.equals(first)).toList();
        return new PredictionTask(
                Remark.of(due ? Kind.DUE_BALL : Kind.HOT_BALL, first),
                possible,
                List.of(
                        new PredictionTask.Bar(Remark.of(Kind.OUR_BALL), List.of(first), hits),
                        new PredictionTask.Bar(Remark.of(Kind.ANOTHER_BALL), others, runLength - hits)),
                runLength,
                List.of(0),
                List.of());
    }

    private static Task run(
            Remark story,
            List<List<Integer>> possible,
            List<Remark> labels,
            ToIntFunction<List<Integer>> barOf,
            int runLength,
            List<Integer> asked,
            RandomGenerator random) {
        int[] counts = new int[labels.size()];
        for (int draw = 0; draw < runLength; draw++) {
            counts[barOf.applyAsInt(oneOf(possible, random))]++;
        }
        List<PredictionTask.Bar> bars = IntStream.range(0, labels.size())
                .mapToObj(bar -> new PredictionTask.Bar(
                        labels.get(bar),
                        possible.stream()
                                .filter(draw -> barOf.applyAsInt(draw) == bar)
                                .toList(),
                        counts[bar]))
                .toList();
        return new PredictionTask(story, possible, bars, runLength, asked, List.of());
    }

    private static <T> T oneOf(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
