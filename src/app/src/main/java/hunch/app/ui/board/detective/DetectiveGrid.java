package hunch.app.ui.board.detective;

import hunch.app.ui.control.Motion;
import hunch.app.ui.control.Nodes;
import hunch.core.detective.BallMark;
import hunch.core.detective.Balls;
import hunch.core.detective.DrawSize;
import hunch.core.detective.Need;
import hunch.core.detective.ScoredTicket;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;

/** The rows and columns of a {@link DetectiveBoard} at one size of draw. It makes itself fit the room that it is given. */
final class DetectiveGrid extends Pane {
    private static final double REVEAL_MILLIS = 1500;
    private static final double NEW_ROW_MILLIS = 350;
    // A round starts with room for this many, so that the rows keep their places for a while.
    private static final int FIRST_ROWS = 6;

    private final DetectiveBoardModel model;
    private final Runnable onRevealed;
    private final List<Region> columns = new ArrayList<>();
    private final Path dots = Nodes.styled(new Path(), "grid-dots");
    private final DrawRow top;
    private final List<TicketRow> rows = new ArrayList<>();
    private final DraftRow draft;
    private final HiddenDraw drum;
    private List<ScoredTicket> tickets = List.of();
    private Balls revealed;
    private GridMeasures measures = GridMeasures.fitting(0, 0, 0, 1, 1);

    DetectiveGrid(DetectiveBoardModel model, Runnable onRevealed) {
        this.model = model;
        this.onRevealed = onRevealed;
        DrawSize size = model.evidence().size();
        top = new DrawRow(model);
        draft = new DraftRow(model);
        drum = new HiddenDraw(size.picks());
        revealed = model.revealed();
        drum.load(revealed);
        openDrum(revealed.isEmpty() ? 0 : 1);
        size.allBalls().numbers().forEach(ball -> columns.add(Nodes.styled(new Region(), "grid-column")));
        getChildren().add(dots);
        getChildren().addAll(columns);
        getChildren().addAll(top, draft, drum);
        getChildren().forEach(part -> part.setManaged(false));
        setOnMousePressed(this::pressed);
        setOnMouseMoved(move -> hover(measures.ballAt(move.getX())));
        setOnMouseExited(exit -> hover(0));
        top.setOnKeyPressed(new MarkKeys(model, top));
    }

    int rowCount() {
        int written = model.evidence().tickets().size();
        return written + Math.min(model.ticketsLeft(), Math.max(1, FIRST_ROWS - written));
    }

    void focusBalls() {
        top.focus(top.cursor());
    }

    void refresh() {
        List<Need> needs = model.evidence().needs(model.marks());
        keepRows(model.evidence().tickets());
        top.show(needs.get(0), model);
        for (int ticket = 1; ticket < needs.size(); ticket++) {
            rows.get(ticket - 1).show(needs.get(ticket), model);
        }
        for (int ball = 1; ball <= columns.size(); ball++) {
            Nodes.setState(columns.get(ball - 1), model.marks().on(ball));
            Nodes.setState(
                    columns.get(ball - 1), "lit", model.spotlight().columns().has(ball));
        }
        draft.setVisible(model.ticketsLeft() > 0 && !model.isLocked());
        draft.show(model);
        Nodes.setState(this, "locked", model.isLocked());
        if (!revealed.equals(model.revealed())) {
            revealed = model.revealed();
            drum.load(revealed);
            if (revealed.isEmpty() || !model.isRolling()) {
                openDrum(revealed.isEmpty() ? 0 : 1);
            } else {
                Motion.of(this).play(0, REVEAL_MILLIS, this::openDrum, onRevealed);
            }
        }
    }

    /** Lays out all parts, and takes the size that they need. */
    void fit(double width, double height, double em) {
        measures = GridMeasures.fitting(width, height, em, columns.size(), rowCount());
        resize(measures.width(), measures.topOf(rowCount() + 1));
        top.resizeRelocate(0, 0, getWidth(), measures.header());
        top.place(measures);
        drum.place(measures);
        for (int ticket = 1; ticket <= rows.size(); ticket++) {
            rows.get(ticket - 1).resizeRelocate(0, measures.topOf(ticket), getWidth(), measures.row());
            rows.get(ticket - 1).place(measures);
        }
        draft.resizeRelocate(0, measures.topOf(rows.size() + 1), getWidth(), measures.row());
        draft.place(measures);
        double across = Math.min(0.94 * measures.column(), 1.2 * measures.headerBall());
        dots.getElements().clear();
        for (int ball = 1; ball <= columns.size(); ball++) {
            double x = measures.centreOf(ball);
            columns.get(ball - 1).resizeRelocate(x - across / 2, 0, across, getHeight());
            for (int row = 1; row <= rowCount(); row++) {
                double y = measures.topOf(row) + measures.row() / 2;
                dots.getElements().addAll(new MoveTo(x, y), new LineTo(x, y));
            }
        }
    }

    private void openDrum(double share) {
        drum.open(share);
        top.showDrawn(drum.isEmpty() ? revealed : Balls.NONE);
    }

    private void keepRows(List<ScoredTicket> shown) {
        boolean oneMore = shown.size() == tickets.size() + 1
                && shown.subList(0, tickets.size()).equals(tickets);
        if (!oneMore && !shown.equals(tickets)) {
            getChildren().removeAll(rows);
            rows.clear();
        }
        tickets = shown;
        while (rows.size() < shown.size()) {
            var row = new TicketRow(rows.size() + 1, shown.get(rows.size()).balls());
            int number = rows.size() + 1;
            row.setOnMousePressed(press -> {
                if (model.isLocked()) {
                    model.pressTicket(number);
                }
            });
            row.setManaged(false);
            rows.add(row);
            getChildren().add(row);
            if (oneMore) {
                Motion.of(this).play(0, NEW_ROW_MILLIS, time -> row.setScaleY(0.4 + 0.6 * Motion.easeOut(time)));
            }
        }
    }

    // On the press and not the click, so that a hand which is already moving on loses none.
    private void pressed(MouseEvent press) {
        int ball = measures.ballAt(press.getX());
        if (ball < 1 || ball > columns.size() || model.isLocked()) {
            return;
        }
        if (draft.isVisible() && press.getY() >= draft.getLayoutY()) {
            model.pressDraft(ball);
            return;
        }
        if (press.getButton() == MouseButton.SECONDARY) {
            model.toggle(ball, BallMark.OUT, press.isShiftDown());
        } else {
            model.press(ball, press.isShiftDown());
        }
        // While a ticket is being written, the keys stay with its text.
        if (!draft.isVisible() || top.isFocusWithin()) {
            top.focus(ball);
        }
    }

    private void hover(int ball) {
        for (int each = 1; each <= columns.size(); each++) {
            Nodes.setState(columns.get(each - 1), "pointed", each == ball && !model.isLocked());
        }
    }
}
