package hunch.app.desktop.lotto;

import hunch.app.desktop.widgets.Ball;
import hunch.app.desktop.widgets.FitGrid;
import hunch.app.desktop.widgets.Motion;
import hunch.app.desktop.widgets.Ui;
import hunch.core.lotto.Draw;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;

/** The Lotto screen. */
public final class LottoView {
    private static final double MIX_MILLIS = 900;
    private static final double SLOWEST_BALL_MILLIS = 620;
    private static final double LONGEST_ROLL_MILLIS = 6000;

    private final LottoViewModel model;
    private final Motion motion;
    private final Map<Integer, Button> cells = new HashMap<>();

    @FXML
    private Label progress;

    @FXML
    private FitGrid grid;

    @FXML
    private Label label;

    @FXML
    private TextField entry;

    @FXML
    private Label feedback;

    @FXML
    private Button action;

    @FXML
    private Button quickPick;

    @FXML
    private Button clear;

    @FXML
    private BallDrum drum;

    @FXML
    private FitGrid tray;

    @FXML
    private Label status;

    public LottoView(LottoViewModel model, Motion motion) {
        this.model = model;
        this.motion = motion;
    }

    @FXML
    void initialize() {
        bindTicket(model.ticket());
        drum.fill(model.ticket().numbers());
        Ui.setState(tray, "many", model.lottery().picks() > 8);
        status.textProperty().bind(model.status());
        action.textProperty().bind(model.actionLabel());
        Ui.onAction(action, this::act);
        drum.setOnMouseClicked(click -> motion.skip());
        model.phase().subscribe(this::showPhase);
        model.draw().subscribe(draw -> draw.ifPresentOrElse(this::reveal, this::reset));
    }

    private void bindTicket(TicketViewModel ticket) {
        for (int number : ticket.numbers()) {
            var cell = new Button(Integer.toString(number));
            cell.getStyleClass().setAll("pick");
            cell.setFocusTraversable(false);
            Ui.setState(cell, "long", number > 99);
            Ui.setState(cell, "few", model.lottery().pool() <= 12);
            Ui.onAction(cell, () -> ticket.toggle(number));
            cells.put(number, cell);
            grid.getChildren().add(cell);
        }
        ticket.picked()
                .subscribe(picked ->
                        cells.forEach((number, cell) -> Ui.setState(cell, "picked", picked.contains(number))));
        progress.textProperty().bind(ticket.progress());
        label.setText(ticket.label());
        label.setLabelFor(entry);
        Ui.setState(entry, "long", ticket.isLong());
        entry.textProperty().bindBidirectional(ticket.text());
        entry.setOnAction(event -> model.start());
        Ui.bind(feedback, ticket.feedback(), entry, motion);
        Ui.onAction(quickPick, () -> {
            ticket.quickPick();
            action.requestFocus();
        });
        Ui.onAction(clear, () -> {
            ticket.fill(List.of());
            entry.requestFocus();
        });
    }

    private void act() {
        switch (model.phase().getValue()) {
            case PICKING -> model.start();
            case DRAWING -> motion.skip();
            case DONE -> model.playAgain();
        }
    }

    private void showPhase(LottoViewModel.Phase phase) {
        boolean picking = phase == LottoViewModel.Phase.PICKING;
        grid.setMouseTransparent(!picking);
        entry.setEditable(picking);
        (picking ? entry : action).requestFocus();
        quickPick.setDisable(!picking);
        clear.setDisable(!picking);
    }

    private void reset() {
        drum.putAllBack();
        cells.values().forEach(cell -> Ui.setState(cell, "matched", false));
        tray.getChildren()
                .setAll(Stream.generate(() -> Ui.styled(new StackPane(), "slot"))
                        .limit(model.lottery().picks())
                        .toList());
    }

    private void reveal(Draw draw) {
        int count = draw.balls().size();
        double each = Math.min(SLOWEST_BALL_MILLIS, LONGEST_ROLL_MILLIS / count);
        double total = MIX_MILLIS + each * count;
        motion.play(0, total, time -> drum.tumble(time * total, total));
        motion.play(0, MIX_MILLIS, time -> {}, () -> roll(draw, 0, each));
    }

    private void roll(Draw draw, int index, double millis) {
        var ball = new Ball(draw.balls().get(index));
        var slot = (Pane) tray.getChildren().get(index);
        slot.getChildren().add(ball);
        slot.setViewOrder(-index);
        if (!model.lottery().repeats()) {
            drum.takeOut(ball.number());
        }
        Point2D from = slot.sceneToLocal(drum.outletInScene()).subtract(slot.getWidth() / 2, slot.getHeight() / 2);
        DoubleConsumer rolling = time -> {
            double away = 1 - Motion.easeOut(time);
            ball.setTranslateX(from.getX() * away);
            ball.setTranslateY(from.getY() * away * away);
            ball.setRotate(Math.copySign(300, from.getX()) * away);
        };
        rolling.accept(0);
        motion.play(0, millis, rolling, () -> {
            if (draw.ticket().numbers().contains(ball.number())) {
                ball.setMatched(true);
                Ui.setState(Objects.requireNonNull(cells.get(ball.number())), "matched", true);
            }
            model.ballRevealed();
            if (index + 1 < draw.balls().size()) {
                roll(draw, index + 1, millis);
            }
        });
    }
}
