package hunch.app.desktop.shell;

import hunch.app.desktop.route.Bookmark;
import hunch.app.desktop.route.Route;
import hunch.app.desktop.route.SchoolRoute;
import hunch.app.desktop.school.AdoptViewModel;
import hunch.app.desktop.school.AnnounceViewModel;
import hunch.app.desktop.school.ClassResults;
import hunch.app.desktop.school.DraftViewModel;
import hunch.app.desktop.school.EditAssignmentViewModel;
import hunch.app.desktop.school.HandInViewModel;
import hunch.app.desktop.school.HandInsViewModel;
import hunch.app.desktop.school.MarksViewModel;
import hunch.app.desktop.school.PupilViewModel;
import hunch.app.desktop.school.TeacherViewModel;
import hunch.app.desktop.school.UnmarkedViewModel;
import hunch.app.play.HomeworkProgress;
import hunch.app.play.Play;
import hunch.app.play.RoundSession;
import hunch.app.play.school.Markbook;
import hunch.app.play.school.Trouble;
import hunch.core.challenge.Assignment;
import java.util.List;

/** Makes the page of each {@link SchoolRoute}. */
record SchoolPages(Wiring wiring) implements SchoolRoute.Pages<Destination> {
    @Override
    public Page teacher() {
        return Page.screen("teacher", new TeacherViewModel(wiring.context(), markbook()));
    }

    @Override
    public Page draft() {
        return Page.screen("assignment-draft", new DraftViewModel(wiring.context(), markbook()));
    }

    @Override
    public Page adopt() {
        return Page.sheet("assignment-adopt", new AdoptViewModel(wiring.context(), markbook()));
    }

    @Override
    public Page edit(Markbook.Entry entry) {
        return Page.sheet("assignment-edit", new EditAssignmentViewModel(wiring.context(), markbook(), entry));
    }

    @Override
    public Page announce(Markbook.Entry entry) {
        return Page.screen("assignment-code", new AnnounceViewModel(wiring.context(), wiring.natives(), entry));
    }

    @Override
    public Page marks(Markbook.Entry entry, Bookmark bookmark) {
        var results = new ClassResults(
                wiring.context(), wiring.play().games(), wiring.settings().flag(ClassResults.HIDE_NAMES), bookmark);
        return Page.screen("marks", new MarksViewModel(wiring.context(), markbook(), wiring.saver(), entry, results));
    }

    @Override
    public Page unmarked(List<Trouble> troubles, Runnable clear) {
        boolean anonymous = wiring.play().preferences().get(ClassResults.HIDE_NAMES);
        return Page.sheet("unmarked", new UnmarkedViewModel(wiring.context(), troubles, clear, anonymous));
    }

    @Override
    public Page pupil(Assignment assignment) {
        Play play = wiring.play();
        return Page.screen("pupil", new PupilViewModel(wiring.context(), play.homework(), play.players(), assignment));
    }

    @Override
    public Detour next(RoundSession finished) {
        return new Detour(wiring.play()
                .homework()
                .after(finished)
                .thenApply(
                        progress -> progress.<Route>map(SchoolRoute.Onward::new).orElseGet(SchoolRoute.HandIns::new)));
    }

    @Override
    public Destination onward(HomeworkProgress progress) {
        return progress.handIn()
                .<Destination>map(handIn -> Page.screen(
                        "hand-in",
                        new HandInViewModel(wiring.context(), wiring.play().games(), wiring.saver(), handIn)))
                .orElseGet(() -> Detour.toRound(wiring.play().homework().nextRound(progress)));
    }

    @Override
    public Page handIns() {
        return Page.screen(
                "hand-ins", new HandInsViewModel(wiring.context(), wiring.play().homework()));
    }

    private Markbook markbook() {
        return new Markbook(wiring.play(), wiring.threads().worker());
    }
}
