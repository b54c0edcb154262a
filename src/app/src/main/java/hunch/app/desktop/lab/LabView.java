package hunch.app.desktop.lab;

import hunch.app.desktop.lotto.TicketViewModel;
import hunch.app.desktop.widgets.Motion;
import hunch.app.desktop.widgets.Ui;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import org.controlsfx.control.SegmentedButton;

/** The odds lab. */
public final class LabView {
    private final LabViewModel model;
    private final Motion motion;

    @FXML
    private Label ticketLabel;

    @FXML
    private TextField entry;

    @FXML
    private Button quickPick;

    @FXML
    private Button changeRules;

    @FXML
    private SegmentedButton lengths;

    @FXML
    private Button run;

    @FXML
    private ProgressBar progress;

    @FXML
    private Label status;

    @FXML
    private Label feedback;

    @FXML
    private ScoresView scoresController;

    @FXML
    private Label humanTerms;

    @FXML
    private Button saveCsv;

    public LabView(LabViewModel model, Motion motion) {
        this.model = model;
        this.motion = motion;
    }

    @FXML
    void initialize() {
        TicketViewModel ticket = model.ticket();
        ticketLabel.setText(ticket.label());
        ticketLabel.setLabelFor(entry);
        entry.textProperty().bindBidirectional(ticket.text());
        entry.setOnAction(event -> model.runOrStop());
        Ui.bind(feedback, ticket.feedback(), entry, motion);
        Ui.showWhile(feedback.textProperty().map(String::isEmpty), status);
        Ui.showWhile(feedback.textProperty().map(text -> !text.isEmpty()), feedback);
        Ui.onAction(quickPick, ticket::quickPick);
        Ui.onAction(changeRules, model::changeRules);

        List<RunLength> choices = List.of(RunLength.values());
        Ui.bind(lengths, choices, model::name, model.length());
        choices.forEach(
                choice -> lengths.getButtons().get(choices.indexOf(choice)).setDisable(!model.isOffered(choice)));
        run.textProperty().bind(model.runLabel());
        Ui.onAction(run, model::runOrStop);
        progress.progressProperty().bind(model.progress());
        status.textProperty().bind(model.status());
        model.progress().subscribe(share -> Ui.setState(status, "done", share == 1));
        model.rows().subscribe(scoresController::show);
        humanTerms.textProperty().bind(scoresController.chosenScore().map(model::inHumanTerms));
        Ui.onAction(saveCsv, model::saveCsv);
    }
}
