package hunch.app.desktop.learn;

import hunch.app.desktop.route.Navigator;
import hunch.app.play.learn.LearnPath;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.play.learn.PuzzleSet;
import hunch.app.text.Words;
import hunch.core.coach.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The paths, as far as the player has come along them. */
public record PathsState(Words words, Navigator navigator, Progress.Standing standing) {
    public List<PathRow> getPaths() {
        return Stream.of(LearnPath.values())
                .map(path -> new PathRow(
                        words,
                        path,
                        path.lessons().stream()
                                .map(lesson -> new PathStep(words, navigator, path, lesson, stop(lesson)))
                                .toList()))
                .toList();
    }

    public String getCarryOn() {
        return words.text(
                standing.suggestion().equals(Progress.Standing.NEW.suggestion()) ? "learn.start" : "learn.continue");
    }

    public String getLevel() {
        return words.text("puzzle.level", PuzzleSet.at(standing.rating()).level(), Puzzle.LEVELS);
    }

    private Stop stop(Lesson lesson) {
        if (standing.finished().contains(lesson)) {
            return Stop.DONE;
        }
        return standing.suggestion().equals(Optional.of(lesson)) ? Stop.NEXT : Stop.AHEAD;
    }
}
