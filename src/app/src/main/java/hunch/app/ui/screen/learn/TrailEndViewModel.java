package hunch.app.ui.screen.learn;

import hunch.app.model.DailyKind;
import hunch.app.service.learn.Progress;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.route.Route;
import hunch.core.detective.CaseLevel;
import java.time.LocalDate;

/** A player's medals. Once none is missing, it is the ending of the trail, and leads on to the dailies and the cases. */
public final class TrailEndViewModel extends TrailViewModel {

    private final LocalDate today;

    public TrailEndViewModel(ViewContext context, Progress progress, LocalDate today) {
        super(context, progress);
        this.today = today;
    }

    @Override
    public String getTitle() {
        return messages.text("learn.end.title");
    }

    @Override
    public void carryOn() {
        if (getState().isFinished()) {
            navigator.go(new Route.OpenDaily(DailyKind.LIAR, today));
        } else {
            super.carryOn();
        }
    }

    /** Easier than the trail's last case, since no rows are lit now. */
    public void solveCase() {
        navigator.go(new Route.NewDetective(CaseLevel.TWO));
    }
}
