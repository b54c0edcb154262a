package hunch.app.desktop.stats;

import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.control.Button;

/** The question before the history is erased. */
public final class EraseView {
    private final EraseViewModel model;

    @FXML
    private Button keep;

    @FXML
    private Button confirm;

    public EraseView(EraseViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Ui.onAction(keep, model::dismiss);
        Ui.onAction(confirm, model::erase);
    }
}
