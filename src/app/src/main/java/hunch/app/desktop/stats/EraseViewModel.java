package hunch.app.desktop.stats;

import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import hunch.app.store.History;

/** Asks before the history is erased. */
public final class EraseViewModel extends ViewModel {
    public EraseViewModel(Services services, Navigator navigator) {
        super(services, navigator);
    }

    @Override
    public String title() {
        return words.text("erase.title");
    }

    public void erase() {
        // The journal keeps its order, so the new screen reads what is left after the erasing.
        services.journal().tellAndForget(History::erase);
        navigator.stats();
    }
}
