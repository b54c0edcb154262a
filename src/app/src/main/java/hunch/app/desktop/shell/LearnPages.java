package hunch.app.desktop.shell;

import hunch.app.desktop.learn.LessonViewModel;
import hunch.app.desktop.learn.PathsViewModel;
import hunch.app.desktop.learn.PuzzlesViewModel;
import hunch.app.desktop.route.LearnRoute;
import hunch.app.desktop.route.LottoRoute;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.yours.SearchViewModel;
import hunch.app.desktop.yours.YoursViewModel;
import hunch.app.play.learn.LearnPath;
import hunch.app.play.learn.Lesson;
import hunch.app.play.learn.Progress;
import hunch.app.play.learn.PuzzleSet;
import hunch.core.guess.Scale;
import org.jspecify.annotations.Nullable;

/** Makes the page of each {@link LearnRoute}. */
record LearnPages(Wiring wiring) implements LearnRoute.Pages<Destination> {
    @Override
    public Page paths() {
        return Page.screen("paths", new PathsViewModel(wiring.context(), progress()));
    }

    @Override
    public Destination step(Lesson lesson) {
        int ofChance = LearnPath.CHANCE.lessons().indexOf(lesson);
        return ofChance >= 0 ? Detour.to(new LottoRoute.ChanceStep(ofChance)) : lesson(lesson, null);
    }

    @Override
    public Detour puzzles() {
        return new Detour(progress()
                .read()
                .exceptionally(unreadable -> Progress.Standing.NEW)
                .thenApply(standing -> new LearnRoute.PuzzlesOf(PuzzleSet.at(standing.rating()))));
    }

    @Override
    public Page puzzlesOf(PuzzleSet set) {
        return Page.screen(
                "exercise",
                new PuzzlesViewModel(
                        wiring.context(),
                        set,
                        progress(),
                        wiring.sounds(),
                        wiring.play().games().random()));
    }

    // A history that cannot be read must not stand between the player and the game.
    @Override
    public Detour liarIntro(Route then) {
        return new Detour(progress()
                .knowsTheLiar(wiring.play().records())
                .exceptionally(unreadable -> true)
                .thenApply(knows -> knows ? then : new LearnRoute.MeetTheLiar(then)));
    }

    @Override
    public Page meetTheLiar(Route then) {
        return lesson(Lesson.MEET_THE_LIAR, then);
    }

    @Override
    public Page yours(Scale.Numbers range, boolean lie) {
        return Page.screen("yours", new YoursViewModel(wiring.context(), range, lie));
    }

    @Override
    public Page search(Scale.Numbers range, boolean lie) {
        return Page.screen("search", new SearchViewModel(wiring.context(), range, lie, wiring.sounds()));
    }

    private Page lesson(Lesson lesson, @Nullable Route then) {
        return Page.screen(
                "exercise",
                new LessonViewModel(
                        wiring.context(),
                        lesson,
                        then,
                        progress(),
                        wiring.sounds(),
                        wiring.play().games().random()));
    }

    private Progress progress() {
        return new Progress(wiring.play().shelf());
    }
}
