package hunch.app.desktop.round;

import hunch.app.desktop.base.NextSteps;
import hunch.app.desktop.widgets.Confetti;
import hunch.app.desktop.widgets.Motion;
import hunch.app.desktop.widgets.Ui;
import hunch.core.guess.Round;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.controlsfx.control.ToggleSwitch;

/** The screen of a round. */
public final class RoundView {
    private static final double WIN_PAUSE_MILLIS = 1100;
    private static final double LOSS_PAUSE_MILLIS = 900;

    private final RoundViewModel model;
    private final Motion motion;

    @FXML
    private Parent root;

    @FXML
    private Pane tags;

    @FXML
    private Label thinking;

    @FXML
    private TextFlow headline;

    @FXML
    private Text before;

    @FXML
    private Text stressed;

    @FXML
    private Text after;

    @FXML
    private Pane pips;

    @FXML
    private Label guessesLeft;

    @FXML
    private Pane board;

    @FXML
    private Pane playing;

    @FXML
    private TextField entry;

    @FXML
    private Button guess;

    @FXML
    private Button hint;

    @FXML
    private Pane finished;

    @FXML
    private Button again;

    @FXML
    private Button review;

    @FXML
    private Label feedback;

    @FXML
    private Pane coachStrip;

    @FXML
    private ToggleSwitch coachSwitch;

    @FXML
    private Pane coachWords;

    @FXML
    private Label situation;

    @FXML
    private Label outlook;

    @FXML
    private ProgressBar chance;

    @FXML
    private Label figure;

    @FXML
    private Confetti confetti;

    public RoundView(RoundViewModel model, Motion motion) {
        this.model = model;
        this.motion = motion;
    }

    @FXML
    void initialize() {
        // First, so that a new guess fast-forwards the last one's animation before its own begins.
        model.round().subscribe((was, now) -> motion.skip());
        model.tags().forEach(tag -> tags.getChildren().add(Ui.styled(new Label(tag), "tag")));
        thinking.setText(model.thinking());
        model.headline().subscribe(this::showHeadline);
        board.getChildren()
                .add(model.board().fitsTiles() ? new TileBoard(model, motion) : new NumberLine(model, motion));
        bindCounter();
        bindEntry();
        bindCoach(model.coach());
        Ui.show(false, finished);
        model.round().subscribe((was, now) -> {
            if (now.isOver()) {
                reveal(now.status() == Round.Status.WON);
            }
        });
    }

    private void showHeadline(RoundViewModel.Headline said) {
        before.setText(said.before());
        stressed.setText(said.stressed());
        after.setText(said.after());
        Ui.setState(stressed, said.mark());
        String whole = said.before() + said.stressed() + said.after();
        Ui.setState(headline, "long", whole.length() > 46);
        headline.setAccessibleText(whole);
    }

    private void bindCounter() {
        guessesLeft.textProperty().bind(model.guessesLeft());
        Round start = model.round().getValue();
        for (int index = 0; index < start.rules().guesses(); index++) {
            int number = index;
            var fill = Ui.styled(new Region(), "fill");
            fill.setVisible(number < start.guessesLeft());
            pips.getChildren().add(Ui.styled(new StackPane(fill), "pip"));
            model.round().subscribe((was, now) -> {
                if (now.guessesLeft() == number) {
                    motion.play(0, 400, time -> {
                        fill.setScaleX(1 - time);
                        fill.setScaleY(1 - time);
                    });
                }
            });
        }
    }

    private void bindEntry() {
        entry.setPromptText(model.prompt());
        entry.setAccessibleText(model.prompt());
        entry.textProperty().bindBidirectional(model.entry());
        entry.setOnAction(event -> model.guess());
        Ui.bind(feedback, model.feedback(), entry, motion);
        // The next try replaces a refused one.
        model.feedback().line().subscribe(line -> {
            if (line.isProblem()) {
                entry.selectAll();
            }
        });
        Ui.onAction(guess, () -> thenType(model::guess));
        Ui.onAction(hint, () -> thenType(model::hint));
        Ui.show(model.allowsHints(), hint);
        root.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F2) {
                model.hint();
            } else if (key.getCode() == KeyCode.ENTER
                    && playing.isVisible()
                    && model.round().getValue().isOver()) {
                key.consume();
                motion.skip();
            } else if (!key.getText().isBlank() && !key.isShortcutDown() && playing.isVisible()) {
                entry.requestFocus();
            }
        });
    }

    private void thenType(Runnable verb) {
        entry.requestFocus();
        verb.run();
    }

    private void bindCoach(CoachViewModel coach) {
        coachSwitch.selectedProperty().bindBidirectional(coach.enabled());
        coachWords.visibleProperty().bind(coach.enabled());
        coach.enabled().subscribe(on -> Ui.setState(coachStrip, "off", !on));
        situation.textProperty().bind(coach.situation());
        coach.outlook().subscribe(now -> {
            outlook.setText(now.label());
            figure.setText(now.figure());
            Ui.show(now.share().isPresent(), chance);
            chance.setProgress(now.share().orElse(0));
        });
    }

    private void reveal(boolean won) {
        entry.setEditable(false);
        if (won) {
            confetti.burst(motion);
        }
        motion.play(0, won ? WIN_PAUSE_MILLIS : LOSS_PAUSE_MILLIS, time -> {}, () -> {
            NextSteps next = model.nextSteps();
            again.setText(next.againLabel());
            Ui.onAction(again, next::again);
            Ui.onAction(review, next::review);
            Ui.show(true, finished);
            again.requestFocus();
            Ui.show(false, playing);
            model.revealed();
        });
    }
}
