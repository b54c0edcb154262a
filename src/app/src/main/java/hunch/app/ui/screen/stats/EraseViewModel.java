package hunch.app.ui.screen.stats;

import hunch.app.service.stats.Records;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import hunch.app.ui.route.Route;
import hunch.app.ui.route.StatsPosition;

/** Asks before the history is erased. */
public final class EraseViewModel extends ViewModel {
    private final Records records;

    public EraseViewModel(ViewContext context, Records records) {
        super(context);
        this.records = records;
    }

    @Override
    public String getTitle() {
        return messages.text("erase.title");
    }

    public void erase() {
        whenDone(records.erase(), erased -> navigator.go(new Route.Stats(new StatsPosition())));
    }
}
