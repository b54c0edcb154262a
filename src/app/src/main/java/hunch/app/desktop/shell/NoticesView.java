package hunch.app.desktop.shell;

import hunch.app.desktop.base.Notices;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import org.controlsfx.control.NotificationPane;

/** The bar of problems that slides over the top of the window. */
final class NoticesView {
    private final Notices model;

    @FXML
    private NotificationPane root;

    @FXML
    private Label notice;

    NoticesView(Notices model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        notice.prefWidthProperty().bind(root.widthProperty().multiply(0.88));
        root.setOnHiding(hiding -> model.dismiss());
        // A bar that is told to show before it has a skin never slides in.
        root.skinProperty().subscribe(() -> Platform.runLater(() -> model.text().subscribe(this::show)));
    }

    private void show(String text) {
        if (text.isEmpty()) {
            root.hide();
        } else {
            notice.setText(text);
            root.show();
        }
    }
}
