package hunch.app.desktop.challenge;

import hunch.app.desktop.base.Feedback;
import hunch.app.desktop.base.Navigator;
import hunch.app.desktop.base.Services;
import hunch.app.desktop.base.ViewModel;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** A dialog that takes one typed entry and starts a round from it. */
public abstract class EntryDialog extends ViewModel {
    private final StringProperty entry = new SimpleStringProperty("");
    private final Feedback feedback = new Feedback();

    EntryDialog(Services services, Navigator navigator) {
        super(services, navigator);
        entry.subscribe(typed -> feedback.clear());
    }

    public final StringProperty entry() {
        return entry;
    }

    public final Feedback feedback() {
        return feedback;
    }

    public abstract void play();
}
