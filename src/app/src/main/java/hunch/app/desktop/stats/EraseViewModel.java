package hunch.app.desktop.stats;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.desktop.route.CoachRoute;
import hunch.app.play.Records;

/** Asks before the history is erased. */
public final class EraseViewModel extends ViewModel {
    private final Records records;

    public EraseViewModel(Stagehand context, Records records) {
        super(context);
        this.records = records;
    }

    @Override
    public String getTitle() {
        return words.text("erase.title");
    }

    public void erase() {
        whenDone(records.erase(), erased -> navigator.go(new CoachRoute.Stats()));
    }
}
