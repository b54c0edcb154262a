package hunch.app.ui.screen.learn;

import hunch.app.messages.Messages;
import hunch.app.service.learn.Lesson;
import hunch.app.service.learn.PuzzleSet;
import hunch.app.service.learn.Trail;
import hunch.app.ui.art.Mood;
import hunch.app.ui.route.Navigator;
import hunch.core.coach.Puzzle;
import java.util.List;
import java.util.Optional;

/** A player's trail, for the map and for the page of medals. */
public record TrailState(Messages messages, Navigator navigator, Trail trail) {

    public List<TrailStep> getSteps() {
        return Lesson.TRAIL.stream()
                .map(lesson -> new TrailStep(
                        messages,
                        navigator,
                        lesson,
                        trail.at(lesson).medal(),
                        trail.next().equals(Optional.of(lesson))))
                .toList();
    }

    public String getMedalCount() {
        return messages.text("learn.medalCount", trail.medals().size(), Lesson.TRAIL.size());
    }

    public String getCarryOn() {
        return messages.text(
                trail.isNew() ? "learn.start" : trail.next().isPresent() ? "learn.continue" : "learn.toEnding");
    }

    public String getPuzzles() {
        return messages.text("puzzle.play", PuzzleSet.at(trail.puzzleRating()).level(), Puzzle.LEVELS);
    }

    public boolean isFinished() {
        return trail.next().isEmpty();
    }

    public Mood getMood() {
        return isFinished() ? Mood.HAPPY : Mood.CALM;
    }

    public String getHeading() {
        return isFinished() ? messages.text("learn.end.heading") : getMedalCount();
    }

    public String getText() {
        return messages.text(isFinished() ? "learn.end.text" : "learn.end.notYet");
    }

    public String getOnward() {
        return messages.text(isFinished() ? "learn.end.daily" : "learn.continue");
    }
}
