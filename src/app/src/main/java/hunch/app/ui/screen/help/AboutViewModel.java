package hunch.app.ui.screen.help;

import hunch.app.messages.BundledText;
import hunch.app.ui.mvvm.ViewContext;
import hunch.app.ui.mvvm.ViewModel;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The version, and the licence notices of all that Hunch bundles. */
public final class AboutViewModel extends ViewModel {
    public AboutViewModel(ViewContext context) {
        super(context);
    }

    @Override
    public String getTitle() {
        return messages.text("cli.version", BundledText.version());
    }

    /** A line at a time, so that only those on show are laid out. */
    public ObservableList<String> getNotices() {
        return FXCollections.observableList(BundledText.text("/NOTICES").lines().toList());
    }
}
