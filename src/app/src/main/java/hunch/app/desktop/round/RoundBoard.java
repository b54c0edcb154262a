package hunch.app.desktop.round;

import hunch.app.desktop.controls.Confetti;
import hunch.app.desktop.controls.Motion;
import hunch.app.desktop.controls.Ui;
import hunch.core.guess.Round;
import javafx.beans.NamedArg;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** The part of a round's screen that is drawn and animated: the host's last word, the board and the confetti. */
public final class RoundBoard extends StackPane {
    private static final double WIN_PAUSE_MILLIS = 1100;
    private static final double LOSS_PAUSE_MILLIS = 900;

    private final Text before = Ui.styled(new Text(), "plain");
    private final Text stressed = Ui.styled(new Text(), "stressed");
    private final Text after = Ui.styled(new Text(), "plain");
    private final TextFlow headline = Ui.styled(new TextFlow(before, stressed, after), "headline");
    private final Confetti confetti = new Confetti();

    public RoundBoard(@NamedArg("model") RoundViewModel model) {
        // First, so that a new guess fast-forwards the last one's animation before its own begins.
        model.round().subscribe((was, now) -> Motion.of(this).skip());
        model.headline().subscribe(this::showHeadline);
        Node board = model.board().fitsTiles() ? new TileBoard(model) : new NumberLine(model);
        VBox.setVgrow(board, Priority.ALWAYS);
        getChildren().addAll(Ui.styled(new VBox(headline, pips(model.round()), board), "round"), confetti);
        model.round().subscribe((was, now) -> {
            boolean won = now.status() == Round.Status.WON;
            if (won) {
                confetti.burst(Motion.of(this));
            }
            if (now.isOver()) {
                Motion.of(this).play(0, won ? WIN_PAUSE_MILLIS : LOSS_PAUSE_MILLIS, time -> {}, model::revealed);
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

    private static Node pips(ObservableValue<Round> round) {
        var pips = Ui.styled(new HBox(), "pips");
        for (int index = 0; index < round.getValue().rules().guesses(); index++) {
            int number = index;
            var fill = Ui.styled(new Region(), "fill");
            fill.visibleProperty().bind(round.map(now -> number < now.guessesLeft()));
            pips.getChildren().add(Ui.styled(new StackPane(fill), "pip"));
        }
        return pips;
    }
}
