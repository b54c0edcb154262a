package hunch.app.desktop.help;

import hunch.app.desktop.base.Stagehand;
import hunch.app.desktop.base.ViewModel;
import hunch.app.text.Bundled;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The version, and the licence notices of all that Hunch bundles. */
public final class AboutViewModel extends ViewModel {
    public AboutViewModel(Stagehand context) {
        super(context);
    }

    @Override
    public String getTitle() {
        return words.text("cli.version", Bundled.version());
    }

    /** A line at a time, so that only those on show are laid out. */
    public ObservableList<String> getNotices() {
        return FXCollections.observableList(Bundled.text("/NOTICES").lines().toList());
    }
}
