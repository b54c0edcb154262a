package hunch.app.desktop.home;

import hunch.app.desktop.widgets.Ui;
import hunch.app.model.Card;
import hunch.core.guess.Scale;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** The home screen. */
public final class HomeView {
    private final HomeViewModel model;

    @FXML
    private Label numberLine;

    @FXML
    private Button playNumber;

    @FXML
    private Button newNumber;

    @FXML
    private Button numberRules;

    @FXML
    private Label letterLine;

    @FXML
    private Button playLetter;

    @FXML
    private Button newLetter;

    @FXML
    private Button letterRules;

    @FXML
    private Label lottoLine;

    @FXML
    private Button playLotto;

    @FXML
    private Button lottoRules;

    @FXML
    private Label dailyLine;

    @FXML
    private Label streak;

    @FXML
    private Button playDaily;

    @FXML
    private Button otherDays;

    @FXML
    private Button enterCode;

    @FXML
    private Button continueCode;

    @FXML
    private Button openLab;

    public HomeView(HomeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        bindCard(Scale.Kind.NUMBER, numberLine, playNumber, newNumber, numberRules);
        bindCard(Scale.Kind.LETTER, letterLine, playLetter, newLetter, letterRules);
        lottoLine.setText(model.lottoLine());
        Ui.onAction(playLotto, model::playLotto);
        Ui.onAction(lottoRules, model::changeLottery);

        dailyLine.textProperty().bind(model.dailyLine());
        streak.textProperty().bind(model.streakLine());
        playDaily.textProperty().bind(model.playLabel(Card.DAILY));
        Ui.onAction(playDaily, model::playDaily);
        Ui.onAction(otherDays, model::chooseDay);
        Ui.onAction(enterCode, model::enterCode);
        Ui.showWhile(model.isWaiting(Card.CODE), continueCode);
        Ui.onAction(continueCode, model::continueCode);
        Ui.onAction(openLab, model::openLab);
    }

    private void bindCard(Scale.Kind kind, Label line, Button play, Button afresh, Button rules) {
        line.textProperty().bind(model.line(kind));
        play.textProperty().bind(model.playLabel(Card.of(kind)));
        Ui.showWhile(model.isWaiting(Card.of(kind)), afresh);
        Ui.onAction(play, () -> model.play(kind));
        Ui.onAction(afresh, () -> model.startAfresh(kind));
        Ui.onAction(rules, () -> model.changeRules(kind));
    }
}
