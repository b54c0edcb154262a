package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.LearnPath;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.Progress;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.ui.route.Navigator;
import hunch.core.coach.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The paths, as far as the player has come along them. */
public record PathsState(Messages messages, Navigator navigator, Progress.Standing standing) {
    public List<PathRow> getPaths() {
        return Stream.of(LearnPath.values())
                .map(path -> new PathRow(
                        messages,
                        path,
                        path.lessons().stream()
                                .map(lesson -> new PathStep(messages, navigator, path, lesson, stop(lesson)))
                                .toList()))
                .toList();
    }

    public String getCarryOn() {
        return messages.text(
                standing.suggestion().equals(Progress.Standing.NEW.suggestion()) ? "learn.start" : "learn.continue");
    }

    public String getLevel() {
        return messages.text("puzzle.level", PuzzleSet.at(standing.rating()).level(), Puzzle.LEVELS);
    }

    private StepState stop(Lesson lesson) {
        if (standing.finished().contains(lesson)) {
            return StepState.DONE;
        }
        return standing.suggestion().equals(Optional.of(lesson)) ? StepState.NEXT : StepState.AHEAD;
    }
}
