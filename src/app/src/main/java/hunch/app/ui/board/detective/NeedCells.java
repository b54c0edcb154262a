package hunch.app.ui.board.detective;

import hunch.app.messages.Messages;
import hunch.app.ui.art.GradeMarks;
import hunch.app.ui.control.Nodes;
import hunch.core.coach.Grade;
import hunch.core.detective.Need;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** The two cells at the end of a row: its score, and what it still needs. */
final class NeedCells {
    private final Text score = Nodes.styled(new Text(), "score");
    private final Text needed = Nodes.styled(new Text(), "need");
    private final Region tick = Nodes.styled(new Region(), "done-tick");
    private final GradeMarks grade = new GradeMarks();

    List<Node> nodes() {
        return List.of(score, needed, tick, grade);
    }

    /** Also gives the row its state. Returns the need in words. */
    String show(Node row, Need need, Messages messages) {
        score.setText(Integer.toString(need.ticket().score()));
        needed.setText(describe(need, messages));
        grade.setVisible(false);
        needed.setVisible(!need.isDone());
        tick.setVisible(need.isDone());
        Nodes.setState(row, "done", need.isDone());
        Nodes.setState(row, "clash", need.clashes());
        return needed.getText();
    }

    /** Shows a count of draws in place of the need, after the grade if the row has one. */
    void showDraws(String count, List<Optional<Grade>> graded) {
        needed.setText(count);
        needed.setVisible(true);
        tick.setVisible(false);
        grade.setVisible(true);
        grade.setGrades(graded);
    }

    void place(GridMeasures grid, double y, double height) {
        double scale = Math.min(1, height / (1.2 * score.getFont().getSize()));
        score.setScaleX(scale);
        score.setScaleY(scale);
        GridMeasures.centre(score, grid.scoreCentre(), y, 0);
        GridMeasures.centre(needed, grid.needCentre() + (grade.isVisible() ? 0.7 * grid.em() : 0), y, 0);
        GridMeasures.centre(grade, grid.needCentre() - 1.8 * grid.em(), y, Math.min(1.4 * grid.em(), 0.8 * height));
        GridMeasures.centre(tick, grid.needCentre(), y, 0.9 * grid.em());
    }

    private static String describe(Need need, Messages messages) {
        int open = need.open().count();
        if (need.matches() < 0) {
            return messages.text("detectiveBoard.tooMany", -need.matches());
        }
        if (need.matches() > open) {
            return messages.text("detectiveBoard.short", need.matches() - open);
        }
        return need.isDone()
                ? messages.text("detectiveBoard.done")
                : messages.text("detectiveBoard.need", need.matches(), open);
    }
}
