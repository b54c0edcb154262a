package hunch.app.desktop.shell;

import hunch.app.desktop.widgets.Ui;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The frame around every screen: its header and its notices. */
final class ShellView {
    private final ShellViewModel model;
    private final PageLoader loader;
    private @Nullable Parent notices;

    @FXML
    private Pane root;

    @FXML
    private BorderPane frame;

    @FXML
    private Region veil;

    @FXML
    private Button back;

    @FXML
    private Label title;

    @FXML
    private Button stats;

    @FXML
    private Button help;

    @FXML
    private Button settings;

    @FXML
    private Button quit;

    ShellView(ShellViewModel model, PageLoader loader) {
        this.model = model;
        this.loader = loader;
    }

    @FXML
    void initialize() {
        title.textProperty().bind(model.title());
        model.isAtHome().subscribe(home -> Ui.setState(title, "brand", home));
        Ui.showWhile(model.isAtHome().map(home -> !home), back);
        Ui.showWhile(model.isAtHome(), stats, quit);
        Ui.showWhile(model.dialog().map(Optional::isPresent), veil);
        Ui.onAction(back, model::home);
        Ui.onAction(stats, model::stats);
        Ui.onAction(help, model::help);
        Ui.onAction(settings, model::settings);
        Ui.onAction(quit, model::quit);

        model.notices().text().subscribe(this::loadNoticesWhenNeeded);
        model.screen().subscribe(page -> page.ifPresent(this::show));
    }

    // Most launches have no problem to show, and the first frame comes sooner without the bar.
    private void loadNoticesWhenNeeded(String text) {
        if (!text.isEmpty() && notices == null) {
            notices = loader.load("notices", new NoticesView(model.notices()));
            root.getChildren().add(notices);
        }
    }

    private void show(Page page) {
        Parent content = loader.load(page);
        frame.setCenter(content);
        Ui.focusFirstChoice(content);
    }
}
