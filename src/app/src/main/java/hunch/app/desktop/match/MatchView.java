package hunch.app.desktop.match;

import hunch.app.desktop.widgets.Ui;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.controlsfx.control.SegmentedButton;

/** The choice of a Letter match. */
public final class MatchView {
    private final MatchViewModel model;

    @FXML
    private Parent root;

    @FXML
    private Label rules;

    @FXML
    private SegmentedButton games;

    @FXML
    private Label limit;

    @FXML
    private Button start;

    @FXML
    private Label listName;

    @FXML
    private Label listDetail;

    @FXML
    private Button openList;

    @FXML
    private Button builtIn;

    @FXML
    private Button restart;

    public MatchView(MatchViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        rules.setText(model.rulesLine());
        Ui.bind(games, model.choices(), String::valueOf, model.games());
        model.list().subscribe(this::show);
        Ui.onAction(start, model::start);
        Ui.onAction(openList, model::openList);
        Ui.onAction(builtIn, model::useBuiltIn);
        Ui.onAction(restart, model::restartList);
        root.setOnKeyTyped(
                key -> key.getCharacter().chars().forEach(typed -> model.choose(Character.digit(typed, 10))));
    }

    private void show(MatchViewModel.ListInUse list) {
        listName.setText(list.name());
        listDetail.setText(list.detail());
        limit.setText(list.limitNote());
        Ui.show(list.own(), builtIn);
        for (int index = 0; index < games.getButtons().size(); index++) {
            games.getButtons().get(index).setDisable(index >= list.mostGames());
        }
        start.requestFocus();
    }
}
