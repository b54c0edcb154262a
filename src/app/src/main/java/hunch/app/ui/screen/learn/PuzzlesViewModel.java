package hunch.app.ui.screen.learn;

import hunch.app.service.learn.Exercise;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleDealer;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.sound.Sounds;
import hunch.core.coach.Puzzle;
import hunch.core.guess.Candidates;
import hunch.core.guess.Host;
import hunch.core.guess.Round;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Puzzles, five at a time. Only the first guess at each counts, and it may then be tried again. */
public final class PuzzlesViewModel extends ExerciseViewModel {
    private final Progress progress;
    private final RandomGenerator random;
    private PuzzleDealer dealer;
    private PuzzleSet set;
    private PuzzleSet whenDealt;

    public PuzzlesViewModel(
            ViewContext context, PuzzleSet set, Progress progress, Sounds sounds, RandomGenerator random) {
        super(context, sounds);
        this.set = set;
        this.whenDealt = set;
        this.progress = progress;
        this.random = random;
        this.dealer = new PuzzleDealer(random);
        show(dealer.deal(set.level()));
    }

    @Override
    public String getTitle() {
        return messages.text("puzzle.title");
    }

    @Override
    public void takeOver(ViewModel before) {
        if (before instanceof PuzzlesViewModel left) {
            dealer = left.dealer;
            set = left.set;
            whenDealt = left.whenDealt;
            showAsIn(left);
        }
    }

    @Override
    public void goOn() {
        set = set.isOver() ? PuzzleSet.at(set.rating()) : set;
        whenDealt = set;
        show(dealer.deal(set.level()));
    }

    @Override
    public void goAside() {
        if (exercise().outcome() == Exercise.Outcome.MISSED) {
            show(exercise().again(random));
        } else {
            navigator.back();
        }
    }

    @Override
    void ended(Exercise exercise) {
        if (set.equals(whenDealt)) {
            set = set.after(exercise.outcome() == Exercise.Outcome.SOLVED);
            progress.keep(set);
        }
    }

    @Override
    ExerciseFrame frame(Exercise exercise) {
        Round start = exercise.start();
        return new ExerciseFrame(
                messages.text("puzzle.place", whenDealt.results().size() + 1, PuzzleSet.SIZE, whenDealt.level()),
                IntStream.range(0, PuzzleSet.SIZE).mapToObj(this::stop).toList(),
                messages.text("puzzle.ask"),
                tell(start),
                moral(exercise),
                messages.text(set.isOver() ? "puzzle.more" : "puzzle.next"),
                switch (exercise.outcome()) {
                    case GOING -> "";
                    case MISSED -> messages.text("learn.again");
                    case SOLVED -> set.isOver() ? messages.text("learn.leave") : "";
                });
    }

    private String tell(Round start) {
        Candidates left = start.candidates();
        if (start.rules().host() != Host.LIAR) {
            return messages.text("puzzle.tell.truth", left.count(), start.guessesLeft());
        }
        return left.openCount() == 0
                ? messages.text("puzzle.tell.caught", left.count(), start.guessesLeft())
                : messages.text(
                        "puzzle.tell.doubt", left.openCount(), left.count() - left.openCount(), start.guessesLeft());
    }

    private String moral(Exercise exercise) {
        if (set.isOver()) {
            String score = messages.text("puzzle.score", set.solved(), PuzzleSet.SIZE, set.level());
            return exercise.line() == null ? score : score + "\n" + messages.text("learn.beaten");
        }
        if (exercise.outcome() != Exercise.Outcome.SOLVED) {
            return messages.text("learn.beaten");
        }
        int solutions = new Puzzle(exercise.start()).solutions().size();
        return messages.text(
                set.level() > whenDealt.level() ? "puzzle.levelUp" : "puzzle.solved",
                solutions,
                exercise.start().candidates().count(),
                set.level());
    }

    private StepState stop(int puzzle) {
        if (puzzle < set.results().size()) {
            return set.results().get(puzzle) ? StepState.DONE : StepState.MISSED;
        }
        return puzzle == whenDealt.results().size() ? StepState.NEXT : StepState.AHEAD;
    }
}
