package hunch.app.service.learn;

import hunch.core.coach.Weight;
import hunch.core.guess.Candidates;
import hunch.core.guess.Clue;
import hunch.core.guess.Round;
import hunch.core.guess.Span;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Ways to answer a task. None but the copier looks at the task's own hint. */
public enum LessonPupil {
    COPIES_THE_HELP,
    COUNTS_UPWARDS,
    /** As counting, but from the lowest tile that is not out. */
    COUNTS_WHAT_IS_LEFT,
    CLICKS_ANYWHERE,
    CLICKS_WHAT_IS_LEFT,
    USES_THE_IDEA;

    public int pick(Task task, RandomGenerator random) {
        return switch (this) {
            case COPIES_THE_HELP -> task.hint();
            case COUNTS_UPWARDS -> choices(task, false).findFirst().orElseThrow();
            case COUNTS_WHAT_IS_LEFT -> choices(task, true).findFirst().orElseThrow();
            case CLICKS_ANYWHERE -> any(task, false, random);
            case CLICKS_WHAT_IS_LEFT -> any(task, true, random);
            case USES_THE_IDEA -> byIdea(task, random);
        };
    }

    /** Plays the task on show to its end. */
    LessonRun finish(LessonRun start, RandomGenerator random) {
        LessonRun run = this == COPIES_THE_HELP ? start.help() : start;
        for (int picks = 0; run.task().outcome() == Task.Outcome.GOING; picks++) {
            boolean bored = run.task() instanceof PairsTask && picks > 40;
            run = run.pick(bored ? PairsTask.THAT_IS_ALL : pick(run.task(), random));
        }
        return run;
    }

    private static int any(Task task, boolean onlyLeft, RandomGenerator random) {
        if (task instanceof GuessTask guessing && task.numbers().size() > 100) {
            Span among = onlyLeft
                    ? guessing.round().candidates().span()
                    : new Span(0, task.numbers().size() - 1);
            return task.numbers().from() + random.nextInt(among.first(), among.last() + 1);
        }
        int[] choices = choices(task, onlyLeft).toArray();
        return choices[random.nextInt(choices.length)];
    }

    private static IntStream choices(Task task, boolean onlyLeft) {
        int from = task.numbers().from();
        IntStream all = IntStream.rangeClosed(from, task.numbers().to());
        if (task instanceof GuessTask guessing) {
            Round round = guessing.round();
            return all.filter(number -> round.clueFor(number - from).isEmpty()
                    && !(onlyLeft && round.candidates().standing(number - from) == Candidates.Standing.OUT));
        }
        if (task instanceof CaseTask clues) {
            return all.filter(ball -> !clues.marks().marked().has(ball));
        }
        if (task instanceof PredictionTask) {
            return all.filter(count -> count % PredictionTask.STEP == 0);
        }
        return IntStream.concat(all, IntStream.of(PairsTask.THAT_IS_ALL));
    }

    private static int byIdea(Task task, RandomGenerator random) {
        if (task instanceof PredictionTask prediction) {
            int ways = prediction.bars().get(prediction.current()).ways().size();
            return prediction.runLength() / prediction.possible().size() * ways;
        }
        if (task instanceof PairsTask pairs) {
            return inOrder(pairs);
        }
        if (task instanceof CaseTask clues) {
            return choices(task, true)
                    .filter(ball -> clues.evidence().fittingDraws().stream()
                            .allMatch(draw -> draw.has(ball) == clues.askingIn()))
                    .findFirst()
                    .orElseThrow();
        }
        var guessing = (GuessTask) task;
        Round round = guessing.round();
        Candidates left = round.candidates();
        int from = task.numbers().from();
        return from
                + switch (guessing.goal()) {
                    case WASTE_NONE -> left.get(random.nextInt(left.count()));
                    case LEAVE_EXACTLY -> left.get(guessing.target());
                    case LOWEST_SAFE -> left.get(left.count() - (1 << (round.guessesLeft() - 1)));
                    case SUPPOSE_LIE -> {
                        int named = guessing.target() - from;
                        yield round.clueFor(named).orElseThrow() == Clue.TOO_LOW ? named - 1 : named + 1;
                    }
                    case STAY_CENTRAL, WIN_SURELY, PICK_MIDDLE, PICK_BY_WEIGHT, KEEP_WIN -> {
                        List<Integer> middles = Weight.middles(left);
                        yield middles.get(random.nextInt(middles.size()));
                    }
                };
    }

    private static int inOrder(PairsTask pairs) {
        for (int first = pairs.numbers().from(); first <= pairs.numbers().to(); first++) {
            for (int second = first + 1; second <= pairs.numbers().to(); second++) {
                boolean wanted = pairs.ticket().isEmpty()
                        || pairs.ticket().contains(first) != pairs.ticket().contains(second);
                if (wanted && !pairs.built().contains(List.of(first, second))) {
                    return pairs.held().isEmpty() ? first : second;
                }
            }
        }
        return PairsTask.THAT_IS_ALL;
    }
}
