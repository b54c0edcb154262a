package hunch.app.desktop.help;

import hunch.app.desktop.base.Topic;
import hunch.app.desktop.widgets.Ui;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;

/** The help dialog. */
public final class HelpView {
    private final HelpViewModel model;

    @FXML
    private SegmentedButton topics;

    @FXML
    private Pane points;

    @FXML
    private Button close;

    public HelpView(HelpViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Ui.bind(topics, List.of(Topic.values()), model::name, model.topic());
        model.points()
                .subscribe(page -> points.getChildren()
                        .setAll(page.stream().map(HelpView::point).toList()));
        Ui.onAction(close, model::dismiss);
    }

    private static Node point(List<String> leadAndText) {
        return Ui.styled(
                new HBox(
                        Ui.styled(new Label(leadAndText.get(0)), "strong", "lead"),
                        Ui.styled(new Label(leadAndText.get(1)), "wraps")),
                "point");
    }
}
