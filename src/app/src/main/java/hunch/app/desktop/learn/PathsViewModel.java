package hunch.app.desktop.learn;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.play.learn.LearnPath;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.play.learn.PuzzleSet;
import hunch.core.coach.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** Learn's own place: the paths, and the way to the puzzles. */
public final class PathsViewModel extends ViewModel {
    private final ReadOnlyObjectWrapper<List<PathRow>> paths = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyStringWrapper level = new ReadOnlyStringWrapper("");

    public PathsViewModel(Stagehand context, Progress progress) {
        super(context);
        // Shown at once, so that Learn still works when the history cannot be read.
        show(Progress.Standing.NEW);
        whenDone(progress.read(), this::show);
    }

    @Override
    public String getTitle() {
        return words.text("learn.title");
    }

    public ReadOnlyObjectProperty<List<PathRow>> pathsProperty() {
        return paths.getReadOnlyProperty();
    }

    public List<PathRow> getPaths() {
        return paths.get();
    }

    public ReadOnlyStringProperty levelProperty() {
        return level.getReadOnlyProperty();
    }

    public String getLevel() {
        return level.get();
    }

    public void playPuzzles() {
        navigator.go(new LearnRoute.Puzzles());
    }

    private void show(Progress.Standing standing) {
        paths.set(Stream.of(LearnPath.values())
                .map(path -> new PathRow(
                        words,
                        path,
                        path.lessons().stream()
                                .map(lesson -> step(path, lesson, standing))
                                .toList()))
                .toList());
        level.set(words.text("puzzle.level", PuzzleSet.at(standing.rating()).level(), Puzzle.LEVELS));
    }

    private PathStep step(LearnPath path, Lesson lesson, Progress.Standing standing) {
        Stop stop = standing.suggestion().equals(Optional.of(lesson)) ? Stop.NEXT : Stop.AHEAD;
        return new PathStep(words, navigator, path, lesson, standing.finished().contains(lesson) ? Stop.DONE : stop);
    }
}
